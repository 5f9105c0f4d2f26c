import { ensureBrowser } from './lib/browser.js'
import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { chromium, ensurePrograms } from './lib/programs.js'
import { main, run, runTool } from './lib/run.js'
import { TEST_PROGRAMS } from './lib/test-programs.js'

await main(async () => {
  await ensureInstalled()
  if (process.env.ARCADE_NO_SKIPS) await ensurePrograms([chromium, ...Object.values(TEST_PROGRAMS)])
  await ensureBrowser()
  await ensureBuilt()
  const status = await runTool('vitest', 'vitest', ['run'])
  if (status !== 0) return status
  const built = await run(process.execPath, ['scripts/build-web.js'])
  return built === 0 ? runTool('@playwright/test', 'playwright', ['test']) : built
})
