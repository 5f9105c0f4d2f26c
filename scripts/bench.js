// `npm run bench -- cabinet` runs only the benchmarks with that word in their file's name.
import { cpus } from 'node:os'
import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { ensurePrograms, TEST_PROGRAMS } from './lib/programs.js'
import { main, runTool } from './lib/run.js'

await main(async () => {
  await ensureInstalled()
  await ensurePrograms(TEST_PROGRAMS)
  await ensureBuilt()
  console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}`)
  const args = ['run', '--config=vitest.bench.config.ts', ...process.argv.slice(2)]
  return runTool('vitest', 'vitest', args)
})
