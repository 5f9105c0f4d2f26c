import { z } from 'zod'
import { command } from './command'
import { BLOCKS, BUTTONS, KEYS } from './parts'

export const MAX_PLAYERS = 2
export const MAX_NAME_LENGTH = 60
export const MIN_TURN_SECONDS = 5
export const MAX_TURN_SECONDS = 600
export const LADDER_LEVELS = 30

export const playCommands = [
  command('start', {
    game: z.string().max(64),
    /** A blank name stands for "Player 1" or "Player 2". */
    players: z.array(z.string().trim().max(MAX_NAME_LENGTH)).min(1).max(MAX_PLAYERS).optional(),
    /** Each game checks its own: see its contract.ts. */
    options: z.record(z.string(), z.unknown()).optional(),
  }),
  command('next', {}),
  command('press', { button: z.literal(BUTTONS) }),
  command('key', { key: z.enum(KEYS) }),
  command('switch', { block: z.literal(BLOCKS), closed: z.boolean() }),
  command('restart', {}),
  command('pause', {}),
  command('resume', {}),
  command('reset', {}),
  command('menu', {}),
] as const

export type PlayCommand = z.infer<(typeof playCommands)[number]>
