import { z } from 'zod'
import { cabinetCommands } from './cabinet'
import { playCommands } from './play'

/** Each desk behind the door has a file of commands in this folder. */
export const commandSchema = z.discriminatedUnion('type', [...playCommands, ...cabinetCommands])

export type Command = z.infer<typeof commandSchema>
