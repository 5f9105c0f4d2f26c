import type { Principal } from '../../arcade/dispatch/rights'
import type { Clock } from '../../common/clock'
import { failure, type Failure } from '../../protocol/refusals'

export interface Rate {
  requestsPerSecond: number
  requestBurst: number
}

/** The limits on one token's use of the server. */
export interface Allowance extends Rate {
  /** The largest HTTP body or WebSocket message. */
  commandBytes: number
  /** A socket with this much waiting to be read is dropped. */
  unreadBytes: number
  /** The most WebSockets open at once. One more closes the oldest, often left by a sleeping phone. */
  sockets: number
}

/** Stated in docs/reference/api.md. The allowance at the top is the operator's. */
export const LIMITS = {
  commandBytes: 64 * 1024,
  /** For all HTTP requests together, and for each socket. */
  requestsPerSecond: 2000,
  requestBurst: 5000,
  unreadBytes: 16 * 1024 * 1024,
  sockets: Infinity,
  /** For each pad and each remote, over all its connections. */
  phone: {
    commandBytes: 2048,
    requestsPerSecond: 20,
    requestBurst: 60,
    unreadBytes: 256 * 1024,
    sockets: 4,
  },
  remotes: 8,
  /** The rate of wrong join codes. It allows for a whole class mistyping behind one address. */
  wrongCodesPerAddress: { requestsPerSecond: 1, requestBurst: 60 },
  wrongCodes: { requestsPerSecond: 5, requestBurst: 300 },
  requestTimeoutMs: 10_000,
  /** The most requests in progress on one HTTP connection; one more drops it. A browser has only one. */
  requestsInFlight: 4,
  /** An HTTP connection on which nothing has moved for this long is dropped. */
  idleTimeoutMs: 30_000,
  /** The most connections on the loopback address. */
  connections: 512,
  /** The most connections from the local network, counted apart from the loopback ones. */
  lanConnections: 1024,
  lanConnectionsPerAddress: 512,
  helloTimeoutMs: 5000,
  /** A socket that has not answered one ping by the next is dropped. */
  pingEveryMs: 15_000,
}

export type Limits = typeof LIMITS

export function allowanceOf(role: Principal['role'], limits: Limits): Allowance {
  // The page gets the operator's limits, because backups are uploaded through it.
  return role === 'operator' || role === 'screen' ? limits : limits.phone
}

/** Limits the rate of requests, while allowing a burst: the "token bucket" method. */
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
