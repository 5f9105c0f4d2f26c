import { ensureElectron, hasDisplay } from './lib/electron-binary.js'
import { movePassword } from './lib/mqtt-password.js'
import { CLI, ensureBuilt, ensureInstalled } from './lib/prepare.js'
import { main, run, USER_DIR } from './lib/run.js'

const NO_WINDOW = ['--serve', '--help', '-h', '--version', '-V']

await main(async () => {
  const { args, env } = movePassword(process.argv.slice(2))
  await ensureInstalled()
  await ensureBuilt()
  if (hasDisplay() && !args.some((arg) => NO_WINDOW.includes(arg))) await ensureElectron()
  return run(process.execPath, [CLI, ...args], { cwd: USER_DIR, env })
})
