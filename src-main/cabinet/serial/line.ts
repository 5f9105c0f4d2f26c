import type { Problem } from '../../protocol/refusals'

export const BAUD = 57_600

/** An open byte stream to a board. Nothing here throws or rejects. */
export interface Line {
  write(bytes: Uint8Array): void
  /** Restarts the board, where the line is able to. */
  reset(): Promise<void>
  /** Sends what is queued, then lets go of the port. */
  close(): Promise<void>
}

/** A line with the further controls that a bootloader needs. */
export interface SerialLine extends Line {
  setBaud(baud: number): Promise<void>
  /** As `reset`, but false where the line has no wire for it. */
  tryReset(): Promise<boolean>
}

export interface LineListener {
  onData: (bytes: Uint8Array) => void
  /** The line went away by itself. */
  onGone: () => void
}

/** A place where a board may be. */
export interface Port {
  path: string
  /** Why we think so: the user named it, or its USB id is an Arduino's or a serial bridge's. */
  kind: 'named' | 'arduino' | 'bridge'
  /** The listener hears nothing until this has settled. */
  open(listener: LineListener): Promise<Line | Problem>
}

export interface PortFinder {
  everyMs: number
  /** The likeliest first. */
  find(): Promise<Port[] | Problem>
}
