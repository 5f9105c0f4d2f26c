import { z } from 'zod'
import { BLOCKS, BUTTONS } from '../parts'
import { BOARD_MODELS } from '../wiring'
import { command } from './command'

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
