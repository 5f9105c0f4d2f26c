import { BrowserWindow, type WebContents } from 'electron'
import { nextWaitMs } from '../back-off'
import { watchHeartbeat } from '../heartbeat'
import { isSameSite } from './page-address'

type Log = (line: string) => void

export function createWindow(preload: string, pageUrl: string, log: Log): BrowserWindow {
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
  window.on('closed', reloadAfterCrash(contents, log))
  return window
}

/** The match lives in this process, so a new page carries on where the old one died. */
function reloadAfterCrash(contents: WebContents, log: Log): () => void {
  let waitMs = 0
  let loadedMs = performance.now()
  const crash = (): void => contents.forcefullyCrashRenderer()
  contents.on('unresponsive', crash)
  contents.on('render-process-gone', (_event, { reason }) => {
    log(`The page stopped (${reason}). Reloading it.`)
    waitMs = nextWaitMs(waitMs, performance.now() - loadedMs)
    setTimeout(() => {
      loadedMs = performance.now()
      if (!contents.isDestroyed()) contents.reload()
    }, waitMs)
  })
  // `unresponsive` needs keyboard or mouse input, which a cabinet never gives.
  return watchHeartbeat(async (expression) => contents.executeJavaScript(expression), crash)
}
