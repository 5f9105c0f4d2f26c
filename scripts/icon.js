// Draws the installers' icon from the page's. electron-builder makes each system's format from it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureInstalled } from './lib/prepare.js'
import { ensureBrowser } from './lib/browser.js'
import { chromium, locate } from './lib/programs.js'
import { main, ROOT } from './lib/run.js'

const SIZE_PX = 1024
/** Docks and launchers expect some air around an icon. */
const MARGIN_PX = 80

await main(async () => {
  await ensureInstalled()
  await ensureBrowser()
  const playwright = await import('@playwright/test')
  const browser = await playwright.chromium.launch({ executablePath: locate(chromium) })
  try {
    const page = await browser.newPage({ viewport: { width: SIZE_PX, height: SIZE_PX } })
    const svg = readFileSync(join(ROOT, 'src-renderer/icon.svg'), 'utf8')
    await page.setContent(`<body style="margin: ${MARGIN_PX}px">${svg}</body>`)
    await page.screenshot({ path: join(ROOT, 'packaging/icon.png'), omitBackground: true })
  } finally {
    await browser.close()
  }
})
