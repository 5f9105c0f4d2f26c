const FIRST_MS = 250
const SLOWEST_MS = 30_000
const HEALTHY_MS = 60_000

/** How long to wait before starting again something that ran for `livedMs` after the last wait. */
export function nextWaitMs(lastWaitMs: number, livedMs: number): number {
  if (!(lastWaitMs > 0) || livedMs >= HEALTHY_MS) return FIRST_MS
  return Math.min(lastWaitMs * 2, SLOWEST_MS)
}
