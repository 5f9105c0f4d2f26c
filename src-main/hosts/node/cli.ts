#!/usr/bin/env node
import { join } from 'node:path'
import { Command, CommanderError } from 'commander'
import { description, name, version } from '../../../package.json'
import { reportFailure } from '../report-failure'
import { addSettings, EXIT_USAGE } from '../settings'
import { addDemo } from './demo'
import { addDoctor } from './doctor'
import { addFlash } from './flash'
import { addPin } from './pin'
import { addPlay } from './play'
import { addResults } from './results'
import { addRoster } from './roster'

// Only an entry knows where it is: the rest may be bundled a folder deeper.
const appDir = join(import.meta.dirname, '../..')

// A reader that has seen enough, such as `head -1`, is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

const program = new Command(name)
  .description(description)
  .version(version)
  .showHelpAfterError('Run it with --help to see the flags.')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()

// Each command is a file with one such function. Subcommands inherit the settings.
addPlay(addSettings(program), appDir)
addDoctor(program)
addFlash(program)
addDemo(program)
addResults(program)
addRoster(program)
addPin(program)

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE
  else process.exitCode = reportFailure(error)
}

// Everything is closed by now, unless a driver is stuck. That must not hold the process.
setTimeout(() => process.exit(), 1000).unref()
