import { BrowserWindow, type Rectangle, type WebContents } from 'electron'
import { nextWaitMs } from '../../common/timers'
import { watchHeartbeat } from '../common/heartbeat'
import { isSameSite } from './page-address'

/** Chromium's code for a load that another one cut short. */
const ERR_ABORTED = -3
const MOST_FAILED_STARTS = 3

export interface WindowParts {
  preload: string
  pageUrl: string
  bounds: Rectangle
  isPrinting: () => boolean
  log: (line: string) => void
  /** The page cannot be shown at all. */
  fail: (error: Error) => void
}

export function createWindow(parts: WindowParts): BrowserWindow {
  const { preload, pageUrl, fail } = parts
  const window = new BrowserWindow({
    ...parts.bounds,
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
  contents.on('preload-error', (_event, path, { message }) => {
    fail(new Error(`${path} did not load: ${message}`))
  })
  contents.on('did-fail-load', (_event, code, why, url) => {
    if (code !== ERR_ABORTED) fail(new Error(`${url} did not load: ${why}`))
  })
  window.on('closed', reloadAfterCrash(contents, parts))
  return window
}

/** The match lives in this process, so a new page carries on where the old one died. */
function reloadAfterCrash(
  contents: WebContents,
  { isPrinting, log, fail }: WindowParts,
): () => void {
  let waitMs = 0
  let loadedMs = performance.now()
  let triesLeft = MOST_FAILED_STARTS
  contents.on('did-finish-load', () => (triesLeft = Infinity))
  const crash = (): void => contents.forcefullyCrashRenderer()
  contents.on('unresponsive', () => {
    if (!isPrinting()) crash()
  })
  contents.on('render-process-gone', (_event, { reason }) => {
    if (--triesLeft === 0) {
      fail(new Error(`The page could not be started (${reason}).`))
      return
    }
    log(`The page stopped (${reason}). Reloading it.`)
    waitMs = nextWaitMs(waitMs, performance.now() - loadedMs)
    setTimeout(() => {
      loadedMs = performance.now()
      if (!contents.isDestroyed()) contents.reload()
    }, waitMs)
  })
  // `unresponsive` needs keyboard or mouse input, which a cabinet never gives.
  return watchHeartbeat(
    async (expression) => contents.executeJavaScript(expression),
    crash,
    isPrinting,
  )
}
