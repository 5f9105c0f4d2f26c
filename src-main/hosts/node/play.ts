import { join } from 'node:path'
import type { Command } from 'commander'
import { assembleConsole } from '../assemble-console'
import { closeInTime } from '../close-in-time'
import { log } from '../log'
import type { Settings } from '../settings'
import { findElectron, hasDisplay, runElectron } from './desktop'
import { onStopSignal } from './stop-signals'

/** What happens without a subcommand: the console runs, in a window if it can. */
export function addPlay(program: Command, appDir: string): void {
  program
    .option('--serve', 'no window: serve the console on 127.0.0.1')
    .action(async (options: Settings & { serve?: true }) => {
      if (options.serve) return serve(options, appDir)

      const electron = findElectron(appDir)
      if (electron && hasDisplay()) {
        process.exitCode = await runElectron(electron, appDir, options)
        return
      }
      const reason = hasDisplay() ? 'Electron is not installed' : 'There is no display'
      log(`${reason}, so the console is served to a browser instead of a window.`)
      return serve(options, appDir, openBrowser)
    })
}

async function serve(
  settings: Settings,
  appDir: string,
  onServing?: (url: string) => Promise<void>,
): Promise<void> {
  const arcadeConsole = await assembleConsole(settings, join(appDir, 'out/renderer'))
  const stopped = new Promise((resolve, reject) => {
    // Left in place, since Ctrl+C comes twice under npm: from the terminal, and passed on.
    onStopSignal(resolve)
    // Even after a bug, the cabinet's outputs are turned off.
    process.once('uncaughtException', reject)
  })
  try {
    await Promise.all([arcadeConsole.serve().then((url) => void onServing?.(url)), stopped])
  } finally {
    await closeInTime(arcadeConsole)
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
