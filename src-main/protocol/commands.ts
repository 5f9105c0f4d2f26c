import { z } from 'zod'
import { MAX_NAME_LENGTH, MAX_PLAYERS } from './limits'
import { BLOCKS, BUTTONS, KEYS } from './parts'
import { BOARD_MODELS } from './wiring'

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

const port = z.string().min(1).max(256)

export const cabinetCommands = [
  command('cabinet-ports', {}),
  command('cabinet-board', { board: port }),
  /** A name from `view.cabinet.wirings`, or the contents of a wiring file. */
  command('cabinet-wiring', {
    wiring: z.union([z.string().max(64), z.record(z.string(), z.unknown())]),
  }),
  command('cabinet-describe', {}),
  command('cabinet-motor', { block: z.literal(BLOCKS), enabled: z.boolean() }),
  command('cabinet-test', { on: z.boolean() }),
  command('cabinet-try', {
    trial: z.discriminatedUnion('part', [
      z.strictObject({ part: z.literal('led'), led: z.literal(BUTTONS) }),
      z.strictObject({ part: z.literal('motor'), block: z.literal(BLOCKS) }),
      z.strictObject({ part: z.enum(['buzzer', 'lcd']) }),
    ]),
  }),
  command('cabinet-find-button', { button: z.literal(BUTTONS).nullable() }),
  command('cabinet-flash', {
    port,
    model: z.enum(BOARD_MODELS).optional(),
    erase: z.literal(true, "this erases the board's sketch: say so with true"),
  }),
  command('cabinet-flash-cancel', {}),
] as const

export type CabinetCommand = z.infer<(typeof cabinetCommands)[number]>

export const commandSchema = z.discriminatedUnion('type', [...playCommands, ...cabinetCommands])

export type Command = z.infer<typeof commandSchema>
