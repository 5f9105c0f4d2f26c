import { z } from 'zod'
import { cabinetCommands } from './cabinet'
import { classCommands } from './classes'
import { playCommands } from './play'

/** Each desk behind the door has a file of commands in this folder. */
export const commandSchema = z.discriminatedUnion('type', [
  ...playCommands,
  ...cabinetCommands,
  ...classCommands,
])

export type Command = z.infer<typeof commandSchema>
