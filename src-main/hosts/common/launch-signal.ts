/** Set for a desktop app that the command line has started, and is listening to. */
export const LAUNCHED_BY_CLI = 'ARCADE_LAUNCHED_BY_CLI'

/** A line on the app's standard error. An app that ends without it is replaced by a browser. */
export const NEEDS_NO_BROWSER = 'breadboard-arcade: needs no browser'

/** Call it once the page is up, or after a failure that serving to a browser would not cure. */
export function signalLauncher(): void {
  if (process.env[LAUNCHED_BY_CLI]) console.error(NEEDS_NO_BROWSER)
}
