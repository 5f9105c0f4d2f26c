import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { ensurePrograms, TEST_PROGRAMS } from './lib/programs.js'
import { main, runTool } from './lib/run.js'

await main(async () => {
  await ensureInstalled()
  await ensurePrograms(TEST_PROGRAMS)
  await ensureBuilt()
  const status = await runTool('vitest', 'vitest', ['run'])
  return status === 0 ? runTool('@playwright/test', 'playwright', ['test']) : status
})
