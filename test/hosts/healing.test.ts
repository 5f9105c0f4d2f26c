import { spawnSync } from 'node:child_process'
import { expect, it } from 'vitest'
import { nextWaitMs } from '../../src-main/hosts/back-off'
import { openDesktop } from '../support/desktop'

it('backs off to 30 s, and starts afresh after a healthy minute', () => {
  expect([0, 250, 20_000].map((last) => nextWaitMs(last, 10))).toEqual([250, 500, 30_000])
  expect(nextWaitMs(30_000, 60_000)).toBe(250)
})

it("vetoes closing a kiosk's window, but not the quit that SIGTERM brings", async () => {
  const { window, link, electron, exited, seen } = await openDesktop(['--kiosk'])
  expect(window.isKiosk).toBe(true)
  expect([...seen.blockers.values()]).toContain('prevent-display-sleep')
  expect(window.window.emit('close')).toBe(true)
  expect((await link.send({ type: 'kiosk-quit' })).ok).toBe(false)
  electron.app.emit('before-quit')
  expect(await exited).toBe(0)
  expect(seen.relaunched).toBeUndefined()
})

it('relaunches a kiosk after a fatal error', async () => {
  const { processListeners, exited, seen } = await openDesktop(['--kiosk'])
  processListeners.uncaughtException(new Error('a bug'))
  expect(await exited).toBe(1)
  expect(seen.relaunched).toBe(true)
})

it('has a unit that systemd accepts', ({ skip }) => {
  const { error, status } = spawnSync('systemd-analyze', [
    'verify',
    'kiosk/breadboard-arcade.service',
  ])
  if (error) skip('systemd-analyze is not installed')
  expect(status).toBe(0)
})

it.each([
  'clean-exit',
  'abnormal-exit',
  'killed',
  'crashed',
  'oom',
  'launch-failed',
  'integrity-failure',
  'memory-eviction',
])('reloads a page that ended with %s', async (reason) => {
  const { window } = await openDesktop()
  window.webContents.emit('render-process-gone', {}, { reason })
  await expect.poll(() => window.reloads, { timeout: 5000 }).toBe(1)
})
