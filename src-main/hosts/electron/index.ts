// Kept tiny: an import that fails here shows a modal box before anything can listen for it.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { Command, CommanderError } from 'commander'
import { app, Menu, protocol } from 'electron'
import { bin } from '../../../package.json'
import { log } from '../log'
import { addSettings, EXIT_FAILURE, EXIT_USAGE, type Settings } from '../settings'
import { PAGE_SCHEME } from './page-address'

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

let onFatal = (error: unknown): void => {
  if (error instanceof CommanderError) {
    app.exit(error.exitCode === 0 ? 0 : EXIT_USAGE)
  } else {
    log(inspect(error))
    app.exit(EXIT_FAILURE)
  }
}
process.on('uncaughtException', (error) => onFatal(error))
process.on('unhandledRejection', (error) => onFatal(error))

/** All before the first `await` must precede Electron's `ready`. */
async function start(): Promise<void> {
  // Once installed, this executable is the command line too.
  if (process.argv.slice(1).some((word) => CLI_WORDS.includes(word))) {
    // The command line turns outputs off after a bug, so it must not be cut short.
    onFatal = (error) => log(inspect(error))
    const cli = pathToFileURL(join(import.meta.dirname, '../..', bin['breadboard-arcade']))
    const status = await import(/* @vite-ignore */ cli.href).then(
      () => Number(process.exitCode ?? 0),
      (error: unknown) => {
        onFatal(error)
        return EXIT_FAILURE
      },
    )
    app.exit(status)
    return
  }

  // Launchers add flags of their own, and the app's path may or may not be among the arguments.
  const settings = addSettings(new Command().allowUnknownOption().allowExcessArguments())
    .exitOverride()
    .parse(process.argv.slice(1), { from: 'user' })
    .opts<Settings>()

  // The lock belongs to this path, so there is one desktop app for each data folder.
  const userData = join(settings.dataDir, 'electron')
  try {
    mkdirSync(userData, { recursive: true })
    app.setPath('userData', userData)
  } catch {
    // Electron keeps its own folder, and play goes on under the records' warning.
  }
  if (!app.requestSingleInstanceLock()) {
    log('Breadboard Arcade is already open on this data folder.')
    app.exit(0)
    return
  }

  protocol.registerSchemesAsPrivileged([
    { scheme: PAGE_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
  // The default menu can reload and zoom. Without any, macOS cannot copy and paste.
  if (process.platform !== 'darwin') Menu.setApplicationMenu(null)

  const { runDesktop } = await import('./run-desktop')
  const desktop = runDesktop(settings, join(import.meta.dirname, '..'))
  onFatal = desktop.fail
}

// Never awaited here: `ready` waits for this module.
start().catch((error: unknown) => onFatal(error))
