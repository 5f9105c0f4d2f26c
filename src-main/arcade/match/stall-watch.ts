import type { Clock } from '../../common/clock'
import { Listeners } from '../../common/listeners'
import { Alarm } from '../../common/timers'

const CHECK_EVERY_MS = 1000
/** A gap this long between two checks means that the computer slept, or the process was stopped. */
const STALL_MS = 5000

/** Notices that the host has stood still. All matches share one, so that they pause as one. */
export class StallWatch {
  readonly #clock: Clock
  readonly #alarm: Alarm
  readonly #listeners = new Listeners<number>()
  #checkedHostMs = 0

  constructor(clock: Clock) {
    this.#clock = clock
    this.#alarm = new Alarm(clock)
  }

  /** The listener gets the last moment before the stall. Returns the function that removes it. */
  watch(listener: (hostMs: number) => void): () => void {
    const remove = this.#listeners.add(listener)
    if (!this.#alarm.isSet) this.#checkSoon()
    return () => {
      remove()
      if (this.#listeners.size === 0) this.#alarm.clear()
    }
  }

  /** Call it before acting on the time, which may be the first thing done after a stall. */
  check(): void {
    const lastHostMs = this.#checkedHostMs
    this.#checkedHostMs = this.#clock.nowMs()
    if (this.#checkedHostMs - lastHostMs > STALL_MS) this.#listeners.emit(lastHostMs)
  }

  #checkSoon(): void {
    this.#alarm.set(CHECK_EVERY_MS, () => {
      this.#checkSoon()
      this.check()
    })
  }
}
