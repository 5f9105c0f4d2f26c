import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { loadDesktop, pretendPlatform, scratchFolder } from '../../support/desktop'
import { client } from '../../support/serve'

let said, printed
beforeEach(() => {
  said = printed = ''
  vi.spyOn(console, 'error').mockImplementation((line) => (said += line))
  vi.spyOn(console, 'log').mockImplementation((line) => (printed += line))
})
afterEach(() => vi.restoreAllMocks())

it('runs doctor with no display, and opens no window', async () => {
  const { exited, seen } = await loadDesktop(['--ozone-platform=headless', 'doctor'])
  expect(await exited).toBe(0)
  expect(printed).toContain('Nothing is wrong.')
  expect(seen.windows).toEqual([])
})

it('closes a served console before it lets Electron quit', async () => {
  const { electron, exited } = await loadDesktop(['--serve', '--port=0'])
  await expect.poll(() => printed).toContain('#token=')
  const api = client(/http:\S+/.exec(printed)[0])
  expect(electron.app.emit('before-quit')).toBe(true)
  expect(await exited).toBe(0)
  await expect(api.view()).rejects.toThrow('fetch failed')
})

it.each([
  ['Cancel', /Nothing was written/],
  ['Go on', /firmware\.(?!Nothing was written).*no-such-port/],
])('asks in a dialog before flashing on Windows, and heeds "%s"', async (answer, outcome) => {
  // The serial library chooses its binding once, as it loads.
  await import('serialport')
  const port = join(scratchFolder(), 'no-such-port')
  pretendPlatform('win32')
  const { exited, seen } = await loadDesktop(['flash', `--board=${port}`])
  seen.answer = answer
  expect(await exited).toBe(1)
  expect(seen.dialogs).toEqual([{ message: expect.stringContaining('erase the sketch') }])
  expect(said).toMatch(outcome)
})
