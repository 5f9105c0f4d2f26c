import { inspect } from 'node:util'
import { WiringError } from '../cabinet/wiring-error'
import { RecordsError } from '../records/faults'
import { ListenError } from '../remote/listen'
import { log } from './log'
import { EXIT_FAILURE, EXIT_USAGE } from './settings'

/** Says why the console cannot go on, and gives the exit status. Only a bug shows its stack. */
export function reportFailure(error: unknown, say = log): number {
  const foreseen =
    error instanceof WiringError || error instanceof ListenError || error instanceof RecordsError
  say(foreseen ? error.message : inspect(error))
  return error instanceof WiringError ? EXIT_USAGE : EXIT_FAILURE
}
