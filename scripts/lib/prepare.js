import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withLock } from './lock.js'
import { ROOT, run, runTool, say, Stop, TO_STDERR } from './run.js'
import { fingerprint, readStamp } from './stamps.js'

const OUT = join(ROOT, 'out')
const LOCK = join(ROOT, '.cache/set-up.lock')
const INSTALL_STAMP = join(ROOT, 'node_modules/.installed-from')
const BUILD_STAMP = '.built-from'
const BUILD_INPUTS = [
  'src-main',
  'src-renderer',
  'firmware',
  'electron.vite.config.ts',
  'scripts/lib/drop-schemas.js',
  'scripts/lib/licences.js',
  'tsconfig.base.json',
  'package.json',
  'package-lock.json',
]

export const CLI = join(OUT, 'main/cli.js')

/** Installs the dependencies if they are missing, or the lock file has changed. */
export async function ensureInstalled() {
  const isFresh = () => readStamp(INSTALL_STAMP) === fingerprint(['package-lock.json'])
  await refresh(isFresh, async () => {
    say('Installing dependencies...')
    // `install` keeps what is already there, Electron's large binary above all.
    const args = ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund']
    const status = await npm([...args, '--loglevel=error'])
    if (status !== 0) {
      throw new Stop('Installing failed. Check the connection to the npm registry and try again.')
    }
    writeFileSync(INSTALL_STAMP, fingerprint(['package-lock.json']))
  })
}

/** Builds if any source has changed. The last build stays whole until the next one is. */
export async function ensureBuilt() {
  const isFresh = () =>
    existsSync(CLI) && readStamp(join(OUT, BUILD_STAMP)) === fingerprint(BUILD_INPUTS)
  await refresh(isFresh, async () => {
    say('Building...')
    const sources = fingerprint(BUILD_INPUTS)
    const staging = join(ROOT, '.cache/next-build')
    rmSync(staging, { recursive: true, force: true })
    const args = ['build', `--outDir=${staging}`, '--logLevel=warn']
    const status = await runTool('electron-vite', 'electron-vite', args, { stdio: TO_STDERR })
    if (status !== 0) throw new Stop('The build failed: see above.')
    writeFileSync(join(staging, BUILD_STAMP), sources)
    rmSync(OUT, { recursive: true, force: true })
    renameSync(staging, OUT)
  })
}

async function refresh(isFresh, work) {
  if (isFresh()) return
  await withLock(LOCK, async () => {
    // Whoever held the lock may have done it.
    if (!isFresh()) await work()
  })
}

function npm(args) {
  const script = process.env.npm_execpath
  return script?.endsWith('npm-cli.js')
    ? run(process.execPath, [script, ...args], { stdio: TO_STDERR })
    : run('npm', args, { stdio: TO_STDERR, shell: process.platform === 'win32' })
}
