import type { Clock } from '../../../common/clock'
import { Alarm } from '../../../common/timers'
import { BAUD } from '../../serial/line'
import { BoardClock } from './board-clock'
import { ENVELOPE_BYTES, type Frame } from './frames'
import { STATUS_BYTES, type Status } from './from-board'
import { toBoard } from './to-board'

/** The board turns everything off after 400 ms without a message, so three may be lost. */
const POLL_MS = 100
const BYTE_MS = (10 * 1000) / BAUD
const POLL_WIRE_MS = (ENVELOPE_BYTES + 1) * BYTE_MS
const STATUS_WIRE_MS = (ENVELOPE_BYTES + STATUS_BYTES) * BYTE_MS
const SERIALS = 128

/**
 * Sends our messages, and polls the board for its status. Each status shows that the board is
 * alive, what its clock reads, and how many messages it has received.
 */
export class Poller {
  readonly boardClock = new BoardClock()
  readonly #clock: Clock
  readonly #write: (frame: Frame) => void
  readonly #alarm: Alarm
  /** The polls that await a status, by serial number. */
  readonly #unanswered = new Map<number, { sentHostMs: number; sentCount: number }>()
  #serial = 0
  #sentCount = 0
  /** Messages sent minus messages that the board has received. A change means that one was lost. */
  #shortfall: number | null = null

  constructor(clock: Clock, write: (frame: Frame) => void) {
    this.#clock = clock
    this.#write = write
    this.#alarm = new Alarm(clock)
  }

  send(frame: Frame): void {
    this.#sentCount += 1
    this.#write(frame)
  }

  /** Polls now and at every interval. Answers to earlier polls are ignored from here on. */
  start(): void {
    this.#unanswered.clear()
    this.#poll()
  }

  stop(): void {
    this.#alarm.clear()
  }

  /** Returns `stale` for the answer to an old poll, and `lost` if a message has been lost since the last. */
  take(status: Status, arrivedHostMs: number): 'stale' | 'lost' | 'whole' {
    const poll = this.#unanswered.get(status.pollSerial)
    if (!poll) return 'stale'
    // The status before this one never came, and may have told of a change, so that counts as a
    // loss.
    const skipped = this.#unanswered.delete((status.pollSerial + SERIALS - 1) % SERIALS)
    this.#unanswered.delete(status.pollSerial)
    this.boardClock.add(
      status.boardUs,
      poll.sentHostMs + POLL_WIRE_MS,
      arrivedHostMs - STATUS_WIRE_MS,
    )
    const before = this.#shortfall
    this.#shortfall = (poll.sentCount + SERIALS - status.messageCount) % SERIALS
    return skipped || (before !== null && before !== this.#shortfall) ? 'lost' : 'whole'
  }

  #poll(): void {
    this.#serial = (this.#serial + 1) % SERIALS
    const poll = { sentHostMs: this.#clock.nowMs(), sentCount: this.#sentCount + 1 }
    this.#unanswered.set(this.#serial, poll)
    this.send(toBoard.poll(this.#serial))
    this.#alarm.set(POLL_MS, () => this.#poll())
  }
}
