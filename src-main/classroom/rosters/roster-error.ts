import { MAX_ROSTER_PUPILS } from '../../protocol/classes'

/** A class list that cannot be read. The message gives the cause and the cure. */
export class RosterError extends Error {
  readonly code: string

  constructor(code: string, message: string) {
    super(message)
    this.code = code
  }
}

/** Leaves room for the teachers, guardians and blank rows of a whole school's list. */
export const MAX_ROWS = 5 * MAX_ROSTER_PUPILS
export const MAX_COLUMNS = 1024

export function tooMany(): RosterError {
  return new RosterError(
    'too-large',
    'A class list may hold at most 5,000 pupils, in 25,000 rows. Export fewer classes.',
  )
}
