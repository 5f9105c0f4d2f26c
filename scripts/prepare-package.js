// npm's `prepare`: builds out/ for `npm pack`, and for an install from a git URL.
import { realpathSync } from 'node:fs'
import { ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { main, ROOT } from './lib/run.js'

await main(async () => {
  const { npm_command: command, npm_config_local_prefix: project = ROOT } = process.env
  if (command === 'pack' || command === 'publish') {
    await ensureInstalled()
    await ensureBuilt()
  } else if (realpathSync(project) !== realpathSync(ROOT)) {
    // Another project wants us from git, and npm has just installed this clone's dependencies.
    await ensureBuilt()
  }
  // What is left is `npm install` in a checkout, which `npm start` runs under the set-up lock.
})
