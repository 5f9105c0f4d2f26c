import { inspect } from 'node:util'
import { WiringError } from '../../cabinet/wiring/wiring-faults'
import { RecordsError } from '../../records/database/faults'
import { ListenError } from '../../remote/http/listen'
import { EXIT_FAILURE, EXIT_USAGE } from './flags'
import { log } from './log'

/** A flag or its value is wrong. */
export class UsageError extends Error {}

/** Its message names the cause and the cure. Anything else is a bug, or a broken installation. */
export function isForeseen(error: unknown): error is Error {
  return [UsageError, WiringError, ListenError, RecordsError].some((kind) => error instanceof kind)
}

/** Says why the console cannot go on, and gives the exit status. Only a bug shows its stack. */
export function reportFailure(error: unknown, say = log): number {
  say(isForeseen(error) ? error.message : inspect(error))
  return error instanceof UsageError || error instanceof WiringError ? EXIT_USAGE : EXIT_FAILURE
}
