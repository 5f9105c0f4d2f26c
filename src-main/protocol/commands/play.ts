import { z } from 'zod'
import { MAX_NAME_LENGTH, MAX_PLAYERS } from '../limits'
import { BLOCKS, BUTTONS, KEYS } from '../parts'
import { command } from './command'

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
