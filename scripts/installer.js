// Builds this machine's installer into dist/installers. Arguments go to electron-builder.
import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { main, runTool } from './lib/run.js'

await main(async () => {
  await ensureInstalled()
  await ensureBuilt()
  const args = ['--config=electron-builder.config.js', '--publish=never', ...process.argv.slice(2)]
  return runTool('electron-builder', 'electron-builder', args)
})
