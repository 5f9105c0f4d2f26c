import type { Clock } from './clock'

/** A clock that moves only when told to, jumping from deadline to deadline. */
export class VirtualClock implements Clock {
  readonly #timers = new Set<{ hostMs: number; callback: () => void }>()
  #nowMs: number

  // Not zero, so that mixing up host time and turn time cannot go unnoticed.
  constructor(startMs = 1_000_000) {
    this.#nowMs = startMs
  }

  nowMs(): number {
    return this.#nowMs
  }

  at(hostMs: number, callback: () => void): () => void {
    const timer = { hostMs, callback }
    this.#timers.add(timer)
    return () => void this.#timers.delete(timer)
  }

  get pendingTimers(): number {
    return this.#timers.size
  }

  /** When the next timer is due, or Infinity. */
  get nextMs(): number {
    return Math.min(...[...this.#timers].map((timer) => timer.hostMs))
  }

  advance(ms: number): void {
    this.advanceTo(this.#nowMs + ms)
  }

  advanceTo(hostMs: number): void {
    for (let dueMs = this.nextMs; dueMs <= hostMs; dueMs = this.nextMs) {
      const timer = [...this.#timers].find((each) => each.hostMs === dueMs)
      if (!timer) break
      this.#timers.delete(timer)
      this.#nowMs = Math.max(this.#nowMs, dueMs)
      timer.callback()
    }
    this.#nowMs = Math.max(this.#nowMs, hostMs)
  }

  /** Time passes but no timer fires, as when the host is busy. */
  stall(ms: number): void {
    this.#nowMs += ms
  }
}
