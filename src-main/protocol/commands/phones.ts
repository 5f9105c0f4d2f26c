import { z } from 'zod'
import { PHONE_ROLES } from '../phones'
import { command } from './command'

export const phonesCommands = [
  /** Off signs every phone out. */
  command('phones-switch', { on: z.boolean() }),
  /** An address from `phones.adapters`, or null for the likeliest. */
  command('phones-adapter', { address: z.string().max(64).nullable() }),
  /** A new code. Pads that have joined stay; remotes are signed out. */
  command('phones-renew', { role: z.enum(PHONE_ROLES) }),
] as const

export type PhonesCommand = z.infer<(typeof phonesCommands)[number]>
