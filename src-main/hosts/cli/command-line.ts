import { Command, CommanderError } from 'commander'
import { description, name, version } from '../../../package.json'
import { addSettings, EXIT_USAGE } from '../common/flags'
import { reportFailure } from '../common/report-failure'
import { addPlay } from '../node/play'
import { addDemo } from './demo'
import { addDoctor } from './doctor'
import { addFlash, type Ask } from './flash'
import { addPin } from './pin'
import { addResults } from './results'
import { addRoster } from './roster'

/** Resolves with the exit status. */
export async function runCommandLine(args: string[], appDir: string, ask: Ask): Promise<number> {
  const program = new Command(name)
    .description(description)
    .version(version)
    .showHelpAfterError('Run it with --help to see the flags.')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride()

  // Each command is a file with one such function. Subcommands inherit the settings.
  addPlay(addSettings(program), appDir)
  addDoctor(program)
  addFlash(program, ask)
  addDemo(program)
  addResults(program)
  addRoster(program)
  addPin(program)

  try {
    await program.parseAsync(args, { from: 'user' })
    return Number(process.exitCode ?? 0)
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE
    return reportFailure(error)
  }
}
