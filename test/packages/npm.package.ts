import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { locate } from '../../scripts/lib/programs.js'
import { ROOT } from '../support/serve'
import { exec, scratchFolder, testInstalled } from './installed'

/** All that is on PATH: no compiler, make or Python. The last four are for git's own scripts. */
const PROGRAMS = ['node', 'npm', 'git', 'sh', 'basename', 'sed', 'uname', 'env']

const scratch = scratchFolder()
const bin = join(scratch, 'bin')
mkdirSync(bin)
for (const name of PROGRAMS) symlinkSync(locate({ commands: [name] }), join(bin, name))

// What `npm run` says of the checkout must not reach a user's npm. The registry's settings do.
const ofCheckout = /^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|NODE_ENV|VITEST)/
const inherited = Object.entries(process.env).filter(([name]) => !ofCheckout.test(name))
const env = { ...Object.fromEntries(inherited), PATH: bin, npm_config_prefer_offline: 'true' }

async function tarball() {
  const args = ['pack', '--json', `--pack-destination=${scratch}`]
  const { stdout } = await exec('npm', args, { cwd: ROOT, env })
  return join(scratch, JSON.parse(stdout)[0].filename)
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const repository = join(scratch, 'repository')
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
  const files = (await exec('git', list, { cwd: ROOT })).stdout.split('\0')
  for (const file of files.filter((it) => it && existsSync(join(ROOT, it)))) {
    cpSync(join(ROOT, file), join(repository, file))
  }
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false']
  const git = (...args) =>
    exec('git', [...settings.flatMap((it) => ['-c', it]), ...args], { cwd: repository })
  await git('init')
  await git('add', '.')
  await git('commit', '--quiet', '--message=Snapshot')
  return `git+file://${repository}`
}

// Whether dependencies' install scripts run depends on npm's version and settings. Neither matters.
describe.each([
  { name: 'the tarball', source: tarball, flags: ['--ignore-scripts'] },
  { name: 'a git URL', source: gitUrl, flags: [] },
])('$name, installed with no compiler', ({ source, flags }) => {
  const cwd = join(scratch, source.name)
  beforeAll(async () => {
    mkdirSync(cwd)
    writeFileSync(join(cwd, 'package.json'), '{}')
    const args = ['install', '--no-audit', '--no-fund', ...flags, await source()]
    await exec('npm', args, { cwd, env })
  })

  test('brings one serialport, and no Electron', () => {
    const { packages } = JSON.parse(readFileSync(join(cwd, 'package-lock.json'), 'utf8'))
    const heavy = /\/(serialport|@serialport\/bindings|electron)$/
    expect(Object.keys(packages).filter((it) => heavy.test(it))).toEqual([
      'node_modules/serialport',
    ])
  })

  testInstalled([join(cwd, 'node_modules/.bin/breadboard-arcade')], { cwd, env })
})
