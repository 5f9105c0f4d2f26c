import { z } from 'zod'
import { MAX_PIN_DIGITS, MIN_PIN_DIGITS } from '../pin'
import { command } from './command'

const pin = z
  .string()
  .regex(
    new RegExp(`^\\d{${MIN_PIN_DIGITS},${MAX_PIN_DIGITS}}$`),
    `give ${MIN_PIN_DIGITS} to ${MAX_PIN_DIGITS} digits`,
  )

export const pinCommands = [
  /** Null takes it away. */
  command('pin-set', { pin: pin.nullable() }),
  command('pin-unlock', { pin }),
  command('pin-lock', {}),
] as const

export type PinCommand = z.infer<(typeof pinCommands)[number]>
