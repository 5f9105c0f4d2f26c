import { spawnSync } from 'node:child_process'
import { expect, it, onTestFinished, vi } from 'vitest'
import { nextWaitMs } from '../../src-main/hosts/back-off'
import { watchHeartbeat } from '../../src-main/hosts/heartbeat'
import { openDesktop } from '../support/desktop'

it('backs off to 30 s, and starts afresh after a healthy minute', () => {
  expect([0, 250, 20_000].map((last) => nextWaitMs(last, 10))).toEqual([250, 500, 30_000])
  expect(nextWaitMs(30_000, 60_000)).toBe(250)
})

function fakeIntervals() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
}

it.each([
  ['hangs', () => new Promise(() => {})],
  ['has gone', () => Promise.reject(new Error('no page'))],
  ['shows something else', async () => false],
])('gives up on a page that %s for 20 s, and not before', async (_, fault) => {
  fakeIntervals()
  let answer = async () => true
  const onSilence = vi.fn()
  watchHeartbeat(() => answer(), onSilence)
  await vi.advanceTimersByTimeAsync(60_000)
  answer = fault
  await vi.advanceTimersByTimeAsync(20_000)
  expect(onSilence).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(2000)
  expect(onSilence).toHaveBeenCalledOnce()
})

it('reloads a desktop page that does not show the arcade, or that Electron finds hung', async () => {
  fakeIntervals()
  const { window } = await openDesktop()
  await vi.advanceTimersByTimeAsync(30_000)
  window.showsArcade = false
  await vi.advanceTimersByTimeAsync(22_000)
  await expect.poll(() => window.reloads).toBe(1)
  window.webContents.emit('unresponsive')
  await expect.poll(() => window.reloads, { timeout: 5000 }).toBe(2)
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
