import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { electronDouble } from './electron-double'
import { ROOT } from './serve'

/** Loads the built Electron main against the double, until the end of the test. */
export async function loadDesktop(args: string[] = [], options = {}) {
  const double = electronDouble(options)
  const dataDir = mkdtempSync(join(tmpdir(), 'arcade-'))
  const argv = process.argv
  const processListeners = {}
  process.argv = ['electron', ROOT, '--inspect=0', '--board=none', `--data-dir=${dataDir}`, ...args]

  vi.resetModules()
  vi.doMock('electron', () => double.electron)
  // The entry's last-resort listeners must not swallow the test runner's own errors.
  const on = vi.spyOn(process, 'on').mockImplementation((event, listener) => {
    processListeners[event] = listener
    return process
  })
  await import(join(ROOT, 'out/main/index.js'))
  on.mockRestore()
  process.argv = argv
  double.becomeReady()

  onTestFinished(async () => {
    double.electron.app.emit('before-quit')
    await double.exited
    rmSync(dataDir, { recursive: true, force: true })
  })
  return { ...double, dataDir, processListeners }
}

/** The same, once its window is open, with the link that the built preload gives the page. */
export async function openDesktop(args: string[] = []) {
  const desktop = await loadDesktop(args)
  await expect.poll(() => desktop.seen.windows.length).toBe(1)
  const [window] = desktop.seen.windows
  const preload = readFileSync(window.options.webPreferences.preload, 'utf8')
  const page = desktop.runPreload(preload)
  return { ...desktop, window, preload, page, link: page.arcadeLink }
}
