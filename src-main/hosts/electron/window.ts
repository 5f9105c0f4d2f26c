import { BrowserWindow, type WebContents } from 'electron'
import { log } from '../log'
import { isSameSite } from './page-address'

const FIRST_RELOAD_MS = 250
const SLOWEST_RELOAD_MS = 30_000

export function createWindow(preload: string, pageUrl: string): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 800,
    minHeight: 480,
    backgroundColor: '#000000',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      backgroundThrottling: false,
      disableDialogs: true,
      // It would fetch dictionaries.
      spellcheck: false,
    },
  })
  const contents = window.webContents

  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-navigate', (event) => {
    // A page that reloads itself navigates too.
    if (!isSameSite(event.url, pageUrl)) event.preventDefault()
  })
  contents.on('preload-error', (_event, path, error) => log(`${path} failed: ${error.message}`))
  contents.on('did-fail-load', (_event, _code, why, url) => log(`${url} did not load: ${why}`))
  reloadAfterCrash(contents)
  return window
}

/** The match lives in this process, so a new page carries on where the old one died. */
function reloadAfterCrash(contents: WebContents): void {
  let delayMs = FIRST_RELOAD_MS
  contents.on('unresponsive', () => contents.forcefullyCrashRenderer())
  contents.on('render-process-gone', (_event, { reason }) => {
    log(`The page stopped (${reason}). Reloading it.`)
    setTimeout(() => {
      if (!contents.isDestroyed()) contents.reload()
    }, delayMs)
    delayMs = Math.min(delayMs * 2, SLOWEST_RELOAD_MS)
  })
}
