import type { Command } from '../../protocol/commands'
import type { Failure, Refusal } from '../../protocol/refusals'
import type { ReplyData } from '../../protocol/replies'
import type { View } from '../../protocol/view'
import type { Principal } from './rights'

/** Nothing where a command was applied; `data` where it asked for something. */
export type Outcome = Refusal | Failure | { data: ReplyData[keyof ReplyData] } | undefined

/** A part of the console behind the dispatcher, with its own commands and its own fields of the view. */
export interface Feature<Handled extends Command = Command> {
  /** The schemas of its commands, from `protocol`. */
  commands: readonly { shape: { type: { value: Handled['type'] } } }[]
  handle(command: Handled, principal: Principal): Outcome | Promise<Outcome>
  view(principal: Principal): Partial<View>
  /** Calls back after each change of its view. Returns the undo. */
  watch(listener: () => void): () => void
  close?(): void
  /** Takes a command that would otherwise be another feature's. */
  claims?(command: Command, principal: Principal): boolean
  /** Gives a principal another's rights for the time being. */
  promote?(principal: Principal): Principal
  /** The one feature that pads are served by. */
  pads?: PadAccess
}

/** Each pad has its own view and listeners, so that an answer costs the same however many are in. */
export interface PadAccess {
  gate: PadGate
  view(padId: string): Partial<Pick<View, 'revision' | 'pad'>>
  watch(padId: string, listener: () => void): () => void
}

/** What a link needs in order to let pads in. */
export interface PadGate {
  /** A new pad's id, unless the dispatcher is closed or the room is full. */
  admit(): string | Refusal
  has(padId: string): boolean
  setOnline(padId: string, online: boolean): void
  /** Calls back when a pad has been sent away: its token is then worthless. Returns the undo. */
  onRemoved(listener: (padId: string) => void): () => void
}
