import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  EXIT_FAILURE,
  EXIT_USAGE,
  mqttEnvironment,
  toArguments,
  type Settings,
} from '../common/flags'
import { log, logIn } from '../common/log'
import { LAUNCHED_BY_CLI, NEEDS_NO_BROWSER, onStopSignal } from '../common/signals'

const LAST_OUTPUT_MS = 500

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  return process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY)
}

/** Reads the package's files, because loading `electron` in plain Node starts a download. */
export function findElectron(appDir: string): string | undefined {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH
  const folder = join(appDir, 'node_modules/electron')
  const pathFile = join(folder, 'path.txt')
  if (!existsSync(pathFile)) return undefined
  const binary = join(folder, 'dist', readFileSync(pathFile, 'utf8').trim())
  return existsSync(binary) ? binary : undefined
}

/**
 * Resolves once the desktop app has ended: with its exit status, or with null where it never had
 * a window, after saying why.
 */
export async function runElectron(
  binary: string,
  appDir: string,
  settings: Settings,
): Promise<number | null> {
  const electron = spawn(binary, [appDir, ...toArguments(settings)], {
    stdio: ['inherit', 'inherit', 'pipe'],
    env: {
      ...process.env,
      ...mqttEnvironment(settings),
      [LAUNCHED_BY_CLI]: '1',
      // Editors built on Electron leave this set, which would make ours a plain Node.
      ELECTRON_RUN_AS_NODE: undefined,
    },
  })
  onStopSignal((signal) => electron.kill(signal))

  const start = { needsBrowser: true, errorOutput: '' }
  const lines = createInterface({ input: electron.stderr }).on('line', (line) => {
    if (line === NEEDS_NO_BROWSER) start.needsBrowser = false
    else log(line)
    if (start.needsBrowser) start.errorOutput += `${line}\n`
  })
  const allRead = once(lines, 'close')
  const how = await once(electron, 'exit').then(
    () => electron.signalCode ?? `exit status ${String(electron.exitCode)}`,
    (error: unknown) => String(error),
  )
  // Electron's own children may hold the pipe open after it.
  await Promise.race([allRead, sleep(LAST_OUTPUT_MS, undefined, { ref: false })])

  if (electron.exitCode === 0 || electron.killed) return 0
  if (electron.exitCode === EXIT_USAGE) return EXIT_USAGE
  if (!start.needsBrowser) {
    log(`The desktop app ended (${how}).`)
    return EXIT_FAILURE
  }
  const advice = adviceOn(start.errorOutput, binary)
  logIn(settings.dataDir)(`Electron ended before it had a window (${how}). ${advice}`)
  return null
}

/** The cause and the cure, from what Electron printed as it died. */
function adviceOn(errorOutput: string, binary: string): string {
  if (errorOutput.includes('as root')) {
    return 'Its sandbox does not run as root. Start it as an ordinary user.'
  }
  if (/SUID sandbox|No usable sandbox|failed to execvp/.test(errorOutput)) {
    if (/\s/.test(binary)) {
      return "This system's sandbox cannot start from a path with a space in it. To have the window, move this folder and start again."
    }
    const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
    return `This system lets only root set up its sandbox. To have the window, run this once:\n\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}\n`
  }
  const library = /loading shared libraries: ([^:]+)/.exec(errorOutput)?.[1]
  if (library) return `It needs ${library}. Install the system package that has that library.`
  if (errorOutput.includes('Missing X server')) {
    return 'It cannot reach the display. Start it from a terminal on the desktop.'
  }
  const cause = errorOutput ? 'Its own words are above.' : 'It gave no reason.'
  return process.env.ELECTRON_EXEC_PATH
    ? `${cause} Check ELECTRON_EXEC_PATH, which names ${binary}.`
    : `${cause} For a fresh copy, delete node_modules and run npm start.`
}
