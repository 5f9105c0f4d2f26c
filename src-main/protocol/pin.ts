import { z } from 'zod'
import { command } from './command'

export const MIN_PIN_DIGITS = 4
export const MAX_PIN_DIGITS = 8

export interface PinView {
  isSet: boolean
  /** The right PIN has been given, and the pages have not been locked since. */
  unlocked: boolean
}

const pin = z
  .string()
  .regex(
    new RegExp(`^\\d{${MIN_PIN_DIGITS},${MAX_PIN_DIGITS}}$`),
    `give ${MIN_PIN_DIGITS} to ${MAX_PIN_DIGITS} digits`,
  )

export const pinCommands = [
  /** Null takes it away. The console's own page must also give the `oldPin`, if one is set. */
  command('pin-set', { pin: pin.nullable(), oldPin: pin.optional() }),
  command('pin-unlock', { pin }),
  command('pin-lock', {}),
] as const

export type PinCommand = z.infer<(typeof pinCommands)[number]>
