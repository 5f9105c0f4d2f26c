import { chromium, ensurePrograms, locate } from './programs.js'
import { runTool, say, TO_STDERR } from './run.js'

/** Playwright's own Chromium, which it keeps in the user's cache. */
const OWN_BROWSER = {
  download: () =>
    runTool('@playwright/test', 'playwright', ['install', 'chromium'], { stdio: TO_STDERR }),
  /** Being there is not enough: a bare Linux lacks its libraries. */
  async starts() {
    const playwright = await import('@playwright/test')
    const browser = await playwright.chromium.launch().catch(() => null)
    await browser?.close()
    return browser !== null
  },
}

/** Sees that Playwright has a browser to drive: an installed one, or else its own. */
export async function ensureBrowser(own = OWN_BROWSER) {
  if (locate(chromium) || (await own.starts())) return
  say("Found no Chrome, Chromium, Edge, Brave or Vivaldi. Downloading Playwright's browser...")
  await own.download()
  if (await own.starts()) return
  await ensurePrograms(
    [chromium],
    "Playwright's browser did not arrive or start, so the tests need",
  )
}
