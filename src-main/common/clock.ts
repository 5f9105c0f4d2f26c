/** The host's monotonic clock. Tests hand in a virtual one. */
export interface Clock {
  nowMs(): number
  /** Calls back once, never before `hostMs` and never from within this call. Returns the undo. */
  at(hostMs: number, callback: () => void): () => void
}
