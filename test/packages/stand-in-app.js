// In place of the installed app: the command line, or the served console in a Chromium.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { chromium as playwrights } from '@playwright/test'
import { CLI } from '../../scripts/lib/prepare.js'
import { chromium, locate } from '../../scripts/lib/programs.js'
import { run } from '../../scripts/lib/run.js'

const args = process.argv.slice(2)
const flag = (name) => args.find((arg) => arg.startsWith(`--${name}=`))
const debugging = flag('remote-debugging-port')
if (!debugging) process.exit(await run(process.execPath, [CLI, ...args]))

const ours = args.filter((arg) => arg !== debugging)
const host = spawn(process.execPath, [CLI, '--serve', '--port=0', ...ours])
const [line] = await once(createInterface(host.stdout), 'line')
await run(locate(chromium) ?? playwrights.executablePath(), [
  '--headless',
  '--disable-background-networking',
  '--disable-component-update',
  '--no-first-run',
  // Chromium will not start as root with its sandbox.
  ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  `--user-data-dir=${join(flag('data-dir').replace('--data-dir=', ''), 'chromium')}`,
  debugging,
  /http:\S+/.exec(line)[0],
])
host.kill()
