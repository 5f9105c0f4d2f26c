import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { log } from '../log'
import { mqttEnvironment } from '../mqtt-flags'
import { EXIT_FAILURE, EXIT_USAGE, toArguments, type Settings } from '../settings'
import { onStopSignal } from './stop-signals'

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

/** Resolves with the exit status once the desktop app has ended. */
export async function runElectron(
  binary: string,
  appDir: string,
  settings: Settings,
): Promise<number> {
  const electron = spawn(binary, [appDir, ...toArguments(settings)], {
    stdio: 'inherit',
    // Editors built on Electron leave this set, which would make ours a plain Node.
    env: { ...process.env, ...mqttEnvironment(settings), ELECTRON_RUN_AS_NODE: undefined },
  })
  onStopSignal((signal) => electron.kill(signal))

  try {
    await once(electron, 'exit')
  } catch (error) {
    return fail(String(error))
  }
  const { exitCode, signalCode, killed } = electron
  if (exitCode === 0 || killed) return 0
  if (exitCode === EXIT_USAGE) return EXIT_USAGE
  return fail(signalCode ?? `exit status ${String(exitCode)}`)
}

function fail(how: string): number {
  log(`The desktop app failed (${how}). To play in a browser instead, add --serve.`)
  return EXIT_FAILURE
}
