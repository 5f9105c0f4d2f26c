/** A wiring that cannot be used. The message names the cause and the cure. */
export class WiringError extends Error {
  override name = 'WiringError'
}
