import { z } from 'zod'
import { BUTTONS } from '../parts'
import { command } from './command'

export const kioskSettings = z.strictObject({
  on: z.boolean(),
  startAtLogin: z.boolean(),
  idleSeconds: z.int().min(15).max(600),
  volumeCap: z.int().min(0).max(5),
  games: z.array(z.string().max(64)).min(1).max(BUTTONS.length),
  attractSound: z.boolean(),
})

export const kioskCommands = [
  /** Somebody is at the screen, though not pressing anything that the arcade hears. */
  command('kiosk-wake', {}),
  command('kiosk-set', { settings: kioskSettings.partial() }),
  command('kiosk-counts', {}),
  /** Empties the tables of one game, or of all. The turns are kept. */
  command('kiosk-reset-scores', { game: z.string().max(64).optional() }),
  command('kiosk-quit', {}),
] as const

export type KioskCommand = z.infer<(typeof kioskCommands)[number]>
