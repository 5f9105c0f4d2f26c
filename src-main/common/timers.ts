import type { Clock } from './clock'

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
    this.setAt(this.#clock.nowMs() + afterMs, callback)
  }

  /** Null only clears it. */
  setAt(hostMs: number | null, callback: () => void): void {
    this.clear()
    if (hostMs === null) return
    this.#cancel = this.#clock.at(hostMs, () => {
      this.#cancel = null
      callback()
    })
  }

  clear(): void {
    this.#cancel?.()
    this.#cancel = null
  }
}

/** Calls back at most once in each gap. A call that is asked for too soon is made when the gap ends. */
export class Throttle {
  readonly #clock: Clock
  readonly #gapMs: number
  readonly #callback: () => void
  #nextHostMs = -Infinity
  #cancel: (() => void) | undefined

  constructor(clock: Clock, gapMs: number, callback: () => void) {
    this.#clock = clock
    this.#gapMs = gapMs
    this.#callback = callback
  }

  soon(): void {
    this.#cancel ??= this.#clock.at(this.#nextHostMs, () => this.now())
  }

  now(): void {
    this.cancel()
    this.#nextHostMs = this.#clock.nowMs() + this.#gapMs
    this.#callback()
  }

  cancel(): void {
    this.#cancel?.()
    this.#cancel = undefined
  }
}

const FIRST_WAIT_MS = 250
const LONGEST_WAIT_MS = 30_000
const HEALTHY_MS = 60_000

/** How long to wait before starting again something that ran for `livedMs` after the last wait. */
export function nextWaitMs(lastWaitMs: number, livedMs: number): number {
  if (!(lastWaitMs > 0) || livedMs >= HEALTHY_MS) return FIRST_WAIT_MS
  return Math.min(lastWaitMs * 2, LONGEST_WAIT_MS)
}
