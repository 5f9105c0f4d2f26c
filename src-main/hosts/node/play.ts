import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Command } from 'commander'
import { nextWaitMs } from '../../common/timers'
import { assembleConsole, closeInTime, type ArcadeConsole } from '../common/assemble-console'
import { EXIT_USAGE, type Settings } from '../common/flags'
import { log, logIn } from '../common/log'
import { reportFailure } from '../common/report-failure'
import { onStopSignal } from '../common/signals'
import { findChromium, keepChromium } from './chromium'
import { findElectron, hasDisplay, runElectron } from './desktop'

/** What happens without a subcommand: the console runs, in a window if it can. */
export function addPlay(program: Command, appDir: string): void {
  program
    .option('--serve', 'no window: serve the console on 127.0.0.1')
    .action(async (options: Settings & { serve?: true }) => {
      if (options.serve) return serve(options, appDir)

      const electron = findElectron(appDir)
      const status = electron && hasDisplay() ? await runElectron(electron, appDir, options) : null
      if (status !== null) {
        process.exitCode = status
        return
      }
      const lack = electron ? 'Electron did not start' : 'Electron is not installed'
      const reason = hasDisplay() ? lack : 'There is no display'
      if (options.kiosk) {
        if (hasDisplay()) log(`${reason}, so the kiosk is shown in Chromium.`)
        return runKiosk(options, appDir)
      }
      log(`${reason}, so the console is served to a browser instead of a window.`)
      return serve(options, appDir, openBrowser)
    })
}

async function serve(
  settings: Settings,
  appDir: string,
  onServing?: (url: string, arcadeConsole: ArcadeConsole, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const arcadeConsole = await assembleConsole(settings, join(appDir, 'out/renderer'))
  const ended = new AbortController()
  const stopped = new Promise((resolve, reject) => {
    arcadeConsole.onQuit(() => resolve('quit'))
    // Left in place, since Ctrl+C comes twice under npm: from the terminal, and passed on.
    onStopSignal(resolve)
    // Even after a bug, the cabinet's outputs are turned off.
    process.once('uncaughtException', reject)
  })
  try {
    await Promise.all([
      arcadeConsole.serve().then((url) => void onServing?.(url, arcadeConsole, ended.signal)),
      stopped,
    ])
  } finally {
    ended.abort()
    await closeInTime(arcadeConsole)
  }
}

/** Serves to a Chromium of its own, and starts again after a fatal error. */
async function runKiosk(settings: Settings, appDir: string): Promise<void> {
  const log = logIn(settings.dataDir)
  const stopping = new AbortController()
  onStopSignal(() => stopping.abort())

  async function show(_url: string, served: ArcadeConsole, signal: AbortSignal): Promise<void> {
    const binary = findChromium()
    if (binary && hasDisplay()) {
      const profileDir = join(settings.dataDir, 'chromium')
      const { isPrinting } = served.app
      return keepChromium({ binary, profileDir, url: served.screenUrl(), isPrinting, log, signal })
    }
    const lack = binary
      ? 'There is no display'
      : 'Chromium was not found (install it, or set ARCADE_CHROMIUM)'
    log(`${lack}, so the kiosk has no screen. It is still being served.`)
  }

  for (let waitMs = 0; !stopping.signal.aborted;) {
    const startedMs = performance.now()
    try {
      await serve(settings, appDir, show)
      return
    } catch (error) {
      if (reportFailure(error, log) === EXIT_USAGE) {
        process.exitCode = EXIT_USAGE
        return
      }
    }
    waitMs = nextWaitMs(waitMs, performance.now() - startedMs)
    log(`Starting again in ${waitMs} ms.`)
    await sleep(waitMs, undefined, { signal: stopping.signal }).catch(() => undefined)
  }
}

async function openBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import('open')
    await open(url)
  } catch {
    log('No browser could be opened. Open the address yourself.')
  }
}
