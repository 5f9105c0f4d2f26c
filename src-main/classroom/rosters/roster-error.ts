import { MAX_ROSTER_PUPILS } from '../../protocol/classes'
import { refusal, type Refusal, type RefusalCode } from '../../protocol/refusals'
import type { Values } from '../../protocol/words'

/** A class list that cannot be read. */
export class RosterError extends Error {
  readonly refusal: Refusal

  constructor(code: RefusalCode, values?: Values) {
    super(code)
    this.refusal = refusal(code, values)
  }
}

/** Leaves room for the teachers, guardians and blank rows of a whole school's list. */
export const MAX_ROWS = 5 * MAX_ROSTER_PUPILS
export const MAX_COLUMNS = 1024
