import type { CabinetEvent } from '../../../arcade/panel/cabinet'
import type { Stamped } from './from-board'

/** `micros()` starts again from 0 every 71.6 minutes. */
const WRAP_US = 2 ** 32
/** In each period of this length, only the clock reading with the quickest round trip is kept. */
const PERIOD_MS = 1000
/** A minute of readings is enough to measure the clock's rate, yet follows its drift as it warms up. */
const PERIODS_KEPT = 60
const SHORTEST_BASELINE_MS = 2000
/** A board's resonator is accurate to 0.5%, so a fitted rate that is further off than this is ignored. */
const MAX_RATE_ERROR = 0.02
/** USB delivers bytes once a millisecond, so no reading is more precise than about this. */
const SHARPEST_MS = 0.3
/** A reading this far from the fitted line, beyond its uncertainty, discards all earlier readings. */
const JUMP_MS = 10

interface Reading {
  /** The board's time, counted on across each overflow of `micros()`. */
  boardMs: number
  hostMs: number
  /** The truth is within this much of `hostMs`. */
  doubtMs: number
}

/** Turns the board's time stamps into the host's: a straight line fitted through its replies. */
export class BoardClock {
  #readings: Reading[] = []
  #latestUs: number | null = null
  #centre = { boardMs: 0, hostMs: 0 }
  #hostMsPerBoardMs = 1

  /** The board's clock read `boardUs` at some moment between the two host times. */
  add(boardUs: number, earliestHostMs: number, latestHostMs: number): void {
    this.#latestUs = this.#unwrap(boardUs)
    const reading = {
      boardMs: this.#latestUs / 1000,
      hostMs: (earliestHostMs + latestHostMs) / 2,
      doubtMs: Math.max(0, latestHostMs - earliestHostMs) / 2,
    }
    // One clock has jumped: the host slept, or an emulator fell behind. Only the rate is kept.
    const errorMs = Math.abs(this.toHostMs(boardUs) - reading.hostMs)
    if (errorMs > reading.doubtMs + JUMP_MS) this.#readings = []

    const last = this.#readings.at(-1)
    if (!last || periodOf(last) !== periodOf(reading)) this.#readings.push(reading)
    else if (reading.doubtMs < last.doubtMs) this.#readings.splice(-1, 1, reading)
    else return
    this.#readings = this.#readings.slice(-PERIODS_KEPT)
    this.#fit()
  }

  toHostMs(boardUs: number): number {
    const sinceCentreMs = this.#unwrap(boardUs) / 1000 - this.#centre.boardMs
    return this.#centre.hostMs + sinceCentreMs * this.#hostMsPerBoardMs
  }

  /** The host time between two board stamps. It uses only the clocks' rates, not their offset. */
  elapsedMs(fromBoardUs: number, toBoardUs: number): number {
    return (wrapped(toBoardUs - fromBoardUs) / 1000) * this.#hostMsPerBoardMs
  }

  /** Converts a duration on the host's clock to microseconds on the board's. */
  toBoardUs(durationMs: number): number {
    return (durationMs * 1000) / this.#hostMsPerBoardMs
  }

  #unwrap(boardUs: number): number {
    return this.#latestUs === null ? boardUs : this.#latestUs + wrapped(boardUs - this.#latestUs)
  }

  /** A weighted least-squares fit: a reading with a slow round trip counts for little. */
  #fit(): void {
    const readings = this.#readings
    const quickestMs = Math.min(...readings.map(({ doubtMs }) => doubtMs))
    const sum = (of: (reading: Reading) => number): number =>
      readings.reduce(
        (total, each) => total + of(each) / (each.doubtMs - quickestMs + SHARPEST_MS) ** 2,
        0,
      )

    const weight = sum(() => 1)
    const boardMs = sum((each) => each.boardMs) / weight
    const hostMs = sum((each) => each.hostMs) / weight
    this.#centre = { boardMs, hostMs }

    const spread = sum((each) => (each.boardMs - boardMs) ** 2)
    // Evenly spaced readings over a baseline have a variance of a twelfth of its square.
    if (spread / weight < SHORTEST_BASELINE_MS ** 2 / 12) return
    const slope = sum((each) => (each.boardMs - boardMs) * (each.hostMs - hostMs)) / spread
    if (Math.abs(slope - 1) <= MAX_RATE_ERROR) this.#hostMsPerBoardMs = slope
  }
}

function periodOf({ boardMs }: Reading): number {
  return Math.floor(boardMs / PERIOD_MS)
}

/** Corrects the difference between two `micros()` values for an overflow between them. */
function wrapped(differenceUs: number): number {
  return differenceUs - Math.round(differenceUs / WRAP_US) * WRAP_US
}

/** For this long after a mole is lit, presses are timed from its lighting. No mole stays up longer. */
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

  /** The board sends each event twice, in case one is lost. Returns null for the second copy. */
  take({ serial, boardUs, ...event }: Stamped, arrivedHostMs: number): CabinetEvent | null {
    if (serial === this.#lastSerial) return null
    this.#lastSerial = serial
    const anchor = this.#anchor
    // A press is timed from the mole's own stamp, so that a correction of the clock offset between
    // the two cannot change the reaction time.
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
