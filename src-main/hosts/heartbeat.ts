const BEAT_MS = 2000
/** Counted in beats, so that a computer waking from sleep does not blame its page. */
const MISSED_BEATS = 10

/** Calls `onSilence` whenever `ping` has gone unanswered for 20 s. Returns the undo. */
export function watchHeartbeat(ping: () => Promise<unknown>, onSilence: () => void): () => void {
  let missed = 0
  const timer = setInterval(() => {
    if (++missed > MISSED_BEATS) {
      missed = 0
      onSilence()
    } else {
      ping().then(
        () => (missed = 0),
        () => undefined,
      )
    }
  }, BEAT_MS).unref()
  return () => clearInterval(timer)
}
