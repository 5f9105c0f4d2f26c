import type { Clock } from './clock'

/** Node fires a longer timeout at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1

export const realClock: Clock = {
  nowMs: () => performance.now(),
  at(hostMs, callback) {
    // Timers count whole milliseconds from a cached time, so they can be early: look, and wait on.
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
