import type { CabinetEvent } from '../../../arcade/panel/cabinet'
import type { BoardClock } from './board-clock'
import type { Stamped } from './from-board'

/** No mole's window is longer. */
const ANCHOR_MS = 11_000

/** Puts the board's stamped events on the host's clock. */
export class Stamps {
  readonly #boardClock: BoardClock
  #lastSerial: number | null = null
  /** The latest lighting of a mole. */
  #anchor: { boardUs: number; hostMs: number } | null = null

  constructor(boardClock: BoardClock) {
    this.#boardClock = boardClock
  }

  /** Null for the second copy that the board sends of each. */
  take({ serial, boardUs, ...event }: Stamped, arrivedHostMs: number): CabinetEvent | null {
    if (serial === this.#lastSerial) return null
    this.#lastSerial = serial
    const anchor = this.#anchor
    // A reaction is the time between two stamps. Counting the second from the first keeps a
    // correction of the offset, made in between, out of it.
    if (event.type === 'press' && anchor && arrivedHostMs - anchor.hostMs < ANCHOR_MS) {
      return {
        ...event,
        hostMs: anchor.hostMs + this.#boardClock.elapsedMs(anchor.boardUs, boardUs),
      }
    }
    const hostMs = Math.min(this.#boardClock.toHostMs(boardUs), arrivedHostMs)
    if (event.type === 'lit') this.#anchor = { boardUs, hostMs }
    return { ...event, hostMs }
  }
}
