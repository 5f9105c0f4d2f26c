/** A clock that moves only when told to, jumping from deadline to deadline. */
export class VirtualClock {
  #nowMs
  #timers = new Set()

  // Not zero, so that mixing up host time and turn time cannot go unnoticed.
  constructor(startMs = 1_000_000) {
    this.#nowMs = startMs
  }

  nowMs() {
    return this.#nowMs
  }

  at(hostMs, callback) {
    const timer = { hostMs, callback }
    this.#timers.add(timer)
    return () => void this.#timers.delete(timer)
  }

  get pendingTimers() {
    return this.#timers.size
  }

  /** When the next timer is due, or Infinity. */
  get nextMs() {
    return Math.min(...[...this.#timers].map((timer) => timer.hostMs))
  }

  advance(ms) {
    this.advanceTo(this.#nowMs + ms)
  }

  advanceTo(hostMs) {
    for (let dueMs = this.nextMs; dueMs <= hostMs; dueMs = this.nextMs) {
      const timer = [...this.#timers].find((each) => each.hostMs === dueMs)
      this.#timers.delete(timer)
      this.#nowMs = Math.max(this.#nowMs, dueMs)
      timer.callback()
    }
    this.#nowMs = Math.max(this.#nowMs, hostMs)
  }

  /** Time passes but no timer fires, as when the host is busy. */
  stall(ms) {
    this.#nowMs += ms
  }
}
