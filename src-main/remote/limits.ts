/** Stated in docs/api.md. */
export const LIMITS = {
  /** Of a request's body, and of a socket's message. */
  commandBytes: 64 * 1024,
  /** For all HTTP requests with a valid token together, and for each socket. */
  requestsPerSecond: 2000,
  requestBurst: 5000,
  requestTimeoutMs: 10_000,
  connections: 512,
  helloTimeoutMs: 5000,
  /** A socket that has not answered one ping by the next is dropped. */
  pingEveryMs: 15_000,
  /** A socket with this much waiting to be read is dropped. */
  unreadBytes: 16 * 1024 * 1024,
}

export type Limits = typeof LIMITS
