const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

let received: NodeJS.Signals | undefined

/**
 * Listens for the rest of the process's life, without keeping it alive. A signal that an earlier
 * listener heard counts too, so that none is lost between one stage of starting and the next.
 */
export function onStopSignal(listener: (signal: NodeJS.Signals) => void): void {
  if (received) listener(received)
  for (const signal of STOP_SIGNALS) process.on(signal, () => listener((received = signal)))
}

/** Set for a desktop app that the command line has started, and is listening to. */
export const LAUNCHED_BY_CLI = 'ARCADE_LAUNCHED_BY_CLI'

/** A line on the app's standard error. An app that ends without it is replaced by a browser. */
export const NEEDS_NO_BROWSER = 'breadboard-arcade: needs no browser'

/** Call it once the page is up, or after a failure that serving to a browser would not cure. */
export function signalLauncher(): void {
  if (process.env[LAUNCHED_BY_CLI]) console.error(NEEDS_NO_BROWSER)
}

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
