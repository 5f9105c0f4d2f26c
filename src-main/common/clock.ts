/** The host's monotonic clock. Tests hand in a virtual one. */
export interface Clock {
  nowMs(): number
  /** Calls back once, never before `hostMs` and never from within this call. Returns a function that cancels it. */
  at(hostMs: number, callback: () => void): () => void
}
