// Packs the product in each way that it is shipped, and runs it from outside the checkout.
import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { main, runTool, Stop } from './lib/run.js'

await main(async () => {
  if (process.platform !== 'linux') throw new Stop('The packages are tested on Linux only.')
  await ensureInstalled()
  await ensureBuilt()
  const args = ['run', '--config=vitest.packages.config.ts', ...process.argv.slice(2)]
  return runTool('vitest', 'vitest', args)
})
