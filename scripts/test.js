import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { ensurePrograms, TEST_PROGRAMS } from './lib/programs.js'
import { main, run, runTool } from './lib/run.js'

await main(async () => {
  await ensureInstalled()
  await ensurePrograms(TEST_PROGRAMS)
  await ensureBuilt()
  const status = await runTool('vitest', 'vitest', ['run'])
  if (status !== 0) return status
  const built = await run(process.execPath, ['scripts/build-web.js'])
  return built === 0 ? runTool('@playwright/test', 'playwright', ['test']) : built
})
