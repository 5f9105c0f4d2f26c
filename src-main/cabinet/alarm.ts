import type { Clock } from '../arcade/clock'

/** A timer that is set for one thing at a time. */
export class Alarm {
  readonly #clock: Clock
  #cancel: (() => void) | null = null

  constructor(clock: Clock) {
    this.#clock = clock
  }

  get isSet(): boolean {
    return this.#cancel !== null
  }

  set(afterMs: number, callback: () => void): void {
    this.clear()
    this.#cancel = this.#clock.at(this.#clock.nowMs() + afterMs, () => {
      this.#cancel = null
      callback()
    })
  }

  clear(): void {
    this.#cancel?.()
    this.#cancel = null
  }
}
