const LOOK_MS = 1000
const ASLEEP_MS = 5000

/** Reads the calendar, since on some systems every other clock sleeps too. Returns the undo. */
export function onWaking(listener: () => void): () => void {
  let seenMs = Date.now()
  const timer = setInterval(() => {
    if (Date.now() - seenMs > ASLEEP_MS) listener()
    seenMs = Date.now()
  }, LOOK_MS).unref()
  return () => clearInterval(timer)
}
