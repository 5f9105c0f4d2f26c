import type { Command } from '../../protocol/commands'
import type { Failure, Refusal } from '../../protocol/replies'
import type { View } from '../../protocol/view'
import type { Principal } from './rights'

/** Nothing where a command was applied; `data` where it asked for something. */
export type Outcome = Refusal | Failure | { data: unknown } | undefined

/** A part of the console behind the door, with its own commands and its own fields of the view. */
export interface Desk<Handled extends Command = Command> {
  /** The schemas of its commands, from `protocol`. */
  commands: readonly { shape: { type: { value: Handled['type'] } } }[]
  handle(command: Handled, principal: Principal): Outcome | Promise<Outcome>
  view(principal: Principal): Partial<View>
  /** Calls back after each change of its view. Returns the undo. */
  watch(watcher: () => void): () => void
  close?(): void
  /** Takes a command that would otherwise be another desk's. */
  claims?(command: Command, principal: Principal): boolean
  /** Gives a principal another's rights for the time being. */
  promote?(principal: Principal): Principal
  /** The one desk that pads are served by. */
  pads?: PadSide
}

/** Each pad has its own view and watchers, so that an answer costs the same however many are in. */
export interface PadSide {
  gate: PadGate
  view(padId: string): Partial<Pick<View, 'revision' | 'pad'>>
  watch(padId: string, watcher: () => void): () => void
}

/** What a link needs in order to let pads in. */
export interface PadGate {
  /** A new pad's id, unless the door is closed or the room is full. */
  admit(): string | Refusal
  has(padId: string): boolean
  setOnline(padId: string, online: boolean): void
  /** Calls back when a pad has been sent away: its token is then worthless. Returns the undo. */
  onRemoved(listener: (padId: string) => void): () => void
}
