import { z } from 'zod'
import { MAX_NAME_LENGTH, MAX_PLAYERS } from './limits'
import { BLOCKS, BUTTONS, KEYS } from './parts'

const envelope = {
  /** A command sent again with the same id is applied once. */
  id: z.union([z.string().min(1).max(128), z.number()]).optional(),
  /** The command is refused unless this match is running. */
  matchId: z.string().max(128).optional(),
}

/** Strict, so that a misspelt field is reported rather than dropped. */
export function command<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields & typeof envelope, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields, ...envelope })
}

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

export const commandSchema = z.discriminatedUnion('type', [...playCommands])

export type Command = z.infer<typeof commandSchema>
