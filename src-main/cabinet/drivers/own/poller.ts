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

/** Sends our messages, and keeps asking for the board's status: its heartbeat, clock and receipt. */
export class Poller {
  readonly boardClock = new BoardClock()
  readonly #clock: Clock
  readonly #write: (frame: Frame) => void
  readonly #alarm: Alarm
  /** By serial. */
  readonly #unanswered = new Map<number, { sentHostMs: number; sentCount: number }>()
  #serial = 0
  #sentCount = 0
  /** Our count less the board's. It stays the same while no message is lost. */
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

  /** Now, and again and again. Answers to earlier polls no longer count. */
  start(): void {
    this.#unanswered.clear()
    this.#poll()
  }

  stop(): void {
    this.#alarm.clear()
  }

  /** `lost` where a message has gone missing since the status before. */
  take(status: Status, arrivedHostMs: number): 'stale' | 'lost' | 'whole' {
    const poll = this.#unanswered.get(status.pollSerial)
    if (!poll) return 'stale'
    // An answer that went missing may have had news.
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
