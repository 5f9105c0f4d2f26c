const BEAT_MS = 2000
/** Counted in beats, so that a computer waking from sleep does not blame its page. */
const MISSED_BEATS = 10

/** A browser's error page runs scripts too, as does ours when it has no link to the console. */
export const SHOWS_ARCADE = "document.querySelector('main.screen') !== null"

/**
 * Calls `onSilence` whenever the page has not shown the arcade for 20 s, other than while printing.
 * `evaluate` resolves with an expression's value in the page. Returns the undo.
 */
export function watchHeartbeat(
  evaluate: (expression: string) => Promise<unknown>,
  onSilence: () => void,
  isPrinting: () => boolean,
): () => void {
  let missed = 0
  const timer = setInterval(() => {
    if (isPrinting()) {
      missed = 0
    } else if (++missed > MISSED_BEATS) {
      missed = 0
      onSilence()
    } else {
      evaluate(SHOWS_ARCADE).then(
        (isShown) => {
          if (isShown === true) missed = 0
        },
        () => undefined,
      )
    }
  }, BEAT_MS).unref()
  return () => clearInterval(timer)
}
