import type { Clock } from '../arcade/clock'
import { failure, type Failure } from '../protocol/replies'
import type { Limits } from './limits'

/** Counts one request, and gives the failure to answer with if it is one too many. */
export type RateLimit = () => Failure | undefined

/** A token bucket. */
export function rateLimit(clock: Clock, { requestsPerSecond, requestBurst }: Limits): RateLimit {
  let allowance = requestBurst
  let countedMs = clock.nowMs()
  return () => {
    const nowMs = clock.nowMs()
    allowance = Math.min(requestBurst, allowance + ((nowMs - countedMs) * requestsPerSecond) / 1000)
    countedMs = nowMs
    if (allowance < 1) {
      return failure('too-many', `The limit is ${requestsPerSecond} requests a second. Slow down.`)
    }
    allowance -= 1
    return undefined
  }
}
