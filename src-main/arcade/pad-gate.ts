import type { Refusal } from '../protocol/replies'

/** What a link needs in order to let pads in. */
export interface PadGate {
  /** A new pad's id, unless the door is closed or the room is full. */
  admit(): string | Refusal
  has(padId: string): boolean
  setOnline(padId: string, online: boolean): void
  /** Calls back when a pad has been sent away: its token is then worthless. Returns the undo. */
  onRemoved(listener: (padId: string) => void): () => void
}
