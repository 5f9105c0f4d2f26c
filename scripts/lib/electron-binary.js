import { existsSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withLock } from './lock.js'
import { ROOT, run, say, Stop } from './run.js'

const PACKAGE = join(ROOT, 'node_modules/electron')
const FAILED_STAMP = join(ROOT, '.cache/electron-unavailable')
const RETRY_AFTER_MS = 24 * 60 * 60_000
const PROBE_TIMEOUT_MS = 4000
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000

export function hasDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY)
}

/** Electron's package comes without its binary. Fetches it, and tells whether it is there. */
export async function ensureElectron() {
  if (isInstalled() || failedLately()) return isInstalled()
  await withLock(join(ROOT, '.cache/electron.lock'), async () => {
    if (isInstalled() || failedLately() || (await download())) return
    writeFileSync(FAILED_STAMP, '')
    say('Electron could not be downloaded. The next try is in a day, or: npx install-electron')
  })
  return isInstalled()
}

function isInstalled() {
  return Boolean(process.env.ELECTRON_EXEC_PATH) || existsSync(join(PACKAGE, 'path.txt'))
}

function failedLately() {
  const stamp = statSync(FAILED_STAMP, { throwIfNoEntry: false })
  return stamp !== undefined && Date.now() - stamp.mtimeMs < RETRY_AFTER_MS
}

async function download() {
  if (!(await isReachable())) return false
  say('Downloading Electron, once...')
  const status = await run(process.execPath, [join(PACKAGE, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  })
  // 130 and 143 are SIGINT and SIGTERM: the user wants out, not the browser.
  if (status === 130 || status === 143) throw new Stop('Stopped.', status)
  return status === 0
}

/** The installer can wait for minutes on a network that drops packets, so ask briefly first. */
async function isReachable() {
  const { ELECTRON_GET_USE_PROXY, ELECTRON_MIRROR, npm_config_electron_mirror } = process.env
  if (ELECTRON_GET_USE_PROXY) return true
  const source =
    npm_config_electron_mirror ?? ELECTRON_MIRROR ?? 'https://github.com/electron/electron/releases'
  const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS)
  return fetch(source, { method: 'HEAD', redirect: 'manual', signal }).then(
    () => true,
    () => false,
  )
}
