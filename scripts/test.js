import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ensureBrowser } from './lib/browser.js'
import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { chromium, ensurePrograms } from './lib/programs.js'
import { main, ROOT, run, runTool, say } from './lib/run.js'
import { TEST_PROGRAMS } from './lib/test-programs.js'

const BROWSER_LOG = join(ROOT, '.cache/browser-tests.log')

async function runBrowserTests() {
  mkdirSync(dirname(BROWSER_LOG), { recursive: true })
  const log = openSync(BROWSER_LOG, 'w')
  const options = { stdio: ['ignore', log, log] }
  try {
    const built = await run(process.execPath, ['scripts/build-web.js'], options)
    return built || (await runTool('@playwright/test', 'playwright', ['test'], options))
  } finally {
    closeSync(log)
  }
}

await main(async () => {
  await ensureInstalled()
  if (process.env.ARCADE_NO_SKIPS) await ensurePrograms([chromium, ...Object.values(TEST_PROGRAMS)])
  await ensureBrowser()
  await ensureBuilt()
  // Side by side, since each often waits for real time or for another process.
  const browserTests = runBrowserTests()
  const unitStatus = await runTool('vitest', 'vitest', ['run'])
  say(`Waiting for the browser tests, which write to ${BROWSER_LOG}...`)
  const browserStatus = await browserTests
  process.stdout.write(readFileSync(BROWSER_LOG))
  return unitStatus || browserStatus
})
