import { spawn } from 'node:child_process'
import { existsSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { withLock } from './lock.js'
import { exitOf, ROOT, say, Stop } from './run.js'
import { readStamp } from './stamps.js'

const PACKAGE = join(ROOT, 'node_modules/electron')
/** Holds the reason for the last failure. */
const FAILED_STAMP = join(ROOT, '.cache/electron-unavailable')
const RETRY_AFTER_MS = 24 * 60 * 60_000
const PROBE_TIMEOUT_MS = 4000
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000

const CURES = [
  [
    /native binding/,
    `On Windows, its unzipper needs Microsoft's Visual C++ runtime: https://aka.ms/vs/17/release/vc_redist.${process.arch}.exe`,
  ],
  [
    /out of reach|fetch failed|Response code 40[37]|took too long/,
    'Behind a proxy, set HTTPS_PROXY to its address and ELECTRON_GET_USE_PROXY to 1.',
  ],
]

export function hasDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY)
}

/** Electron's package comes without its binary. Fetches it, and tells whether it is there. */
export async function ensureElectron() {
  const isDue = () => !isInstalled() && !recentFailure()
  if (isDue()) {
    await withLock(join(ROOT, '.cache/electron.lock'), async () => {
      const reason = isDue() && (await download())
      if (reason) writeFileSync(FAILED_STAMP, reason)
    })
  }
  if (isInstalled()) return true

  const reason = recentFailure()
  say(`Electron could not be downloaded. ${reason}`)
  for (const [symptom, cure] of CURES) if (symptom.test(reason)) say(cure)
  say('It is tried once a day. To try again now, run: npx install-electron')
  return false
}

function isInstalled() {
  return Boolean(process.env.ELECTRON_EXEC_PATH) || existsSync(join(PACKAGE, 'path.txt'))
}

function recentFailure() {
  const stamp = statSync(FAILED_STAMP, { throwIfNoEntry: false })
  return stamp && Date.now() - stamp.mtimeMs < RETRY_AFTER_MS && readStamp(FAILED_STAMP)
}

/** Gives the reason, if it fails. */
async function download() {
  const unreachable = await probe()
  if (unreachable) return unreachable
  say('Downloading Electron, once...')
  const installer = spawn(process.execPath, [join(PACKAGE, 'install.js')], {
    cwd: ROOT,
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: DOWNLOAD_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  })
  const [status, errors] = await Promise.all([exitOf(installer), text(installer.stderr)])
  // 130 and 143 are SIGINT and SIGTERM: the user wants out, not the browser.
  if (status === 130 || status === 143) throw new Stop('Stopped.', status)
  if (isInstalled()) return undefined
  if (installer.killed) return 'It took too long.'
  // The error's first sentence: the unzipper goes on to blame npm for whatever stops it loading.
  const error = /^\w*Error\b.*?(?=\. |$)/m.exec(errors)?.[0]
  return error ?? `Its installer ended with status ${status}.`
}

/** The installer can wait for minutes on a network that drops packets, so ask briefly first. */
async function probe() {
  const { ELECTRON_GET_USE_PROXY, ELECTRON_MIRROR, npm_config_electron_mirror } = process.env
  if (ELECTRON_GET_USE_PROXY) return undefined
  const source =
    npm_config_electron_mirror ?? ELECTRON_MIRROR ?? 'https://github.com/electron/electron/releases'
  const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS)
  return fetch(source, { method: 'HEAD', redirect: 'manual', signal }).then(
    () => undefined,
    ({ cause, message }) => `${source} is out of reach (${cause?.code ?? message}).`,
  )
}
