import type { Clock } from '../../common/clock'
import { failure, type Failure } from '../../protocol/refusals'
import type { Rate } from './limits'

/** A token bucket. */
export class Bucket {
  readonly #clock: Clock
  readonly #rate: Rate
  #left: number
  #countedMs: number

  constructor(clock: Clock, rate: Rate) {
    this.#clock = clock
    this.#rate = rate
    this.#left = rate.requestBurst
    this.#countedMs = clock.nowMs()
  }

  get isEmpty(): boolean {
    return this.#refill() < 1
  }

  get isFull(): boolean {
    return this.#refill() === this.#rate.requestBurst
  }

  /** Counts one request, and gives the failure to answer with if it is one too many. */
  take(): Failure | undefined {
    const { requestsPerSecond } = this.#rate
    if (this.isEmpty) {
      return failure('too-many', `The limit is ${requestsPerSecond} requests a second. Slow down.`)
    }
    this.#left -= 1
    return undefined
  }

  #refill(): number {
    const nowMs = this.#clock.nowMs()
    const gained = ((nowMs - this.#countedMs) * this.#rate.requestsPerSecond) / 1000
    this.#countedMs = nowMs
    this.#left = Math.min(this.#rate.requestBurst, this.#left + gained)
    return this.#left
  }
}
