import type { Clock } from './clock'

/** The longest delay that `setTimeout` takes. Node fires a longer one at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1

export const realClock: Clock = {
  nowMs: () => performance.now(),
  at(hostMs, callback) {
    // A timer can fire up to a millisecond early, so the time is checked, and the rest is waited for.
    const wait = (): ReturnType<typeof setTimeout> =>
      setTimeout(
        () => {
          if (performance.now() >= hostMs) callback()
          else timer = wait()
        },
        Math.min(Math.max(Math.ceil(hostMs - performance.now()), 0), LONGEST_TIMEOUT_MS),
      )
    let timer = wait()
    return () => {
      clearTimeout(timer)
    }
  },
}
