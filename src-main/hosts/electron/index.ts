// Import only what the build bundles: a package that failed here would do so before we listen.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Command, CommanderError } from 'commander'
import { app, Menu, protocol } from 'electron'
import { addSettings, type Settings } from '../common/flags'
import { ignoreClosedOutput } from '../common/log'
import { reportFailure, UsageError } from '../common/report-failure'
import { PAGE_SCHEME } from './page-address'
import { Shutdown } from './shutdown'
import { profileIn, readWindowState } from './window-state'

const CLI_WORDS = [
  'doctor',
  'flash',
  'demo',
  'results',
  'roster',
  'pin',
  '--serve',
  '--help',
  '-h',
  '--version',
  '-V',
]
/** The Linux package's launcher adds this where there is no display. */
const HEADLESS = '--ozone-platform=headless'

const outDir = join(import.meta.dirname, '..')

function onFatal(listener: (error: unknown) => void): void {
  process.on('uncaughtException', listener)
  process.on('unhandledRejection', listener)
}

/** Once installed, this executable is the command line too. */
async function startCommandLine(args: string[]): Promise<number> {
  // The command line turns outputs off after a bug, so it must not be cut short.
  onFatal(reportFailure)
  const { runInExecutable } = await import('./command-line')
  return runInExecutable(args, join(outDir, '..'))
}

/** All before the first `await` must precede Electron's `ready`. */
async function startDesktop(args: string[], shutdown: Shutdown): Promise<void> {
  onFatal(shutdown.fail)
  const settings = readSettings(args, shutdown)
  shutdown.isKiosk = settings.kiosk ?? readWindowState(settings.dataDir).startsAsKiosk

  // The lock belongs to this path, so there is one desktop app for each data folder.
  const userData = profileIn(settings.dataDir)
  try {
    mkdirSync(userData, { recursive: true })
    app.setPath('userData', userData)
  } catch {
    // Electron keeps its own folder, and play goes on under the records' warning.
  }
  if (!app.requestSingleInstanceLock()) {
    shutdown.yieldToOpenApp()
    return
  }

  protocol.registerSchemesAsPrivileged([
    { scheme: PAGE_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
  // The default menu can reload and zoom. Without any, macOS cannot copy and paste.
  if (process.platform !== 'darwin') Menu.setApplicationMenu(null)

  const { runDesktop } = await import('./run-desktop')
  await runDesktop(settings, outDir, shutdown)
}

/** Launchers add flags of their own, and the app's path may or may not be among the arguments. */
function readSettings(args: string[], shutdown: Shutdown): Settings {
  const flags = addSettings(new Command().allowUnknownOption().allowExcessArguments())
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
  try {
    return flags.parse(args, { from: 'user' }).opts<Settings>()
  } catch (error) {
    throw error instanceof CommanderError ? new UsageError(error.message) : error
  } finally {
    // Even a wrong flag is logged in the folder that was named before it.
    shutdown.dataDir = flags.opts<Settings>().dataDir
  }
}

ignoreClosedOutput()
// Never awaited here: `ready` waits for this module.
const args = process.argv.slice(1)
if (args.some((word) => word === HEADLESS || CLI_WORDS.includes(word))) {
  // Until it is packaged, Electron's first argument is the app's path.
  const words = args.slice(process.defaultApp ? 1 : 0).filter((word) => word !== HEADLESS)
  void startCommandLine(words)
    .catch(reportFailure)
    .then((status) => app.exit(status))
} else {
  const shutdown = new Shutdown()
  startDesktop(args, shutdown).catch(shutdown.fail)
}
