import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { electronDouble } from './electron-double'
import { ROOT } from './serve'

/** A folder that is gone when the test ends, after any desktop that was loaded on it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Until the end of the test. */
export function pretendPlatform(platform) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform')
  Object.defineProperty(process, 'platform', { ...real, value: platform })
  const undo = () => void Object.defineProperty(process, 'platform', real)
  onTestFinished(undo)
  return undo
}

/** Loads the built Electron main, as installed, against the double, until the end of the test. */
export async function loadDesktop(args: string[] = [], options = {}) {
  const { dataDir = scratchFolder(), appDir = ROOT } = options
  const double = electronDouble(options)
  const argv = process.argv
  const processListeners = {}
  process.argv = ['breadboard-arcade', '--board=none', `--data-dir=${dataDir}`, ...args]

  vi.resetModules()
  vi.doMock('electron', () => double.electron)
  vi.doMock('node:child_process', async (real) => ({
    ...(await real()),
    spawn(program) {
      double.seen.relaunched = program === process.execPath
      return { unref() {} }
    },
  }))
  // The entry's last-resort listeners must not swallow the test runner's own errors.
  const on = vi.spyOn(process, 'on').mockImplementation((event, listener) => {
    processListeners[event] = listener
    return process
  })
  const outputs = [process.stdout, process.stderr].map((it) => vi.spyOn(it, 'on').mockReturnThis())
  await import(join(appDir, 'out/main/index.js'))
  for (const spy of [on, ...outputs]) spy.mockRestore()
  process.argv = argv
  double.becomeReady()

  async function quit() {
    double.electron.app.emit('before-quit')
    await double.exited
  }
  onTestFinished(async () => {
    await quit()
    process.exitCode = undefined
    delete process.env.ARCADE_LAST_WAIT_MS
  })
  const logged = () => readFileSync(join(dataDir, 'logs/arcade.log'), 'utf8')
  return { ...double, dataDir, processListeners, quit, logged }
}

/** The same, once its window is open, with the link that the built preload gives the page. */
export async function openDesktop(args: string[] = [], options = {}) {
  // Launchers add arguments of their own.
  const desktop = await loadDesktop([ROOT, '--inspect=0', ...args], options)
  await expect.poll(() => desktop.seen.windows.length).toBe(1)
  const [window] = desktop.seen.windows
  const preload = readFileSync(window.options.webPreferences.preload, 'utf8')
  const page = desktop.runPreload(preload)
  return { ...desktop, window, preload, page, link: page.arcadeLink }
}
