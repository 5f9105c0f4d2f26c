export const MIN_PIN_DIGITS = 4
export const MAX_PIN_DIGITS = 8

export interface PinView {
  isSet: boolean
  /** The right PIN has been given, and the pages have not been locked since. */
  unlocked: boolean
}
