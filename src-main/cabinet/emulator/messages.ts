import type { Emulator } from '../../arcade/panel/cabinet'
import type { Input } from '../../games/game'
import type { Block } from '../../protocol/parts'

export type EmulatedPanel = ReturnType<Emulator['panel']>

export type Work = { type: 'tap'; input: Input } | { type: 'switch'; block: Block; closed: boolean }

export type ToWorker =
  { type: 'bytes'; bytes: Uint8Array } | { type: 'reset' } | (Work & { id: number })

export type FromWorker =
  | { type: 'ready' }
  | { type: 'bytes'; bytes: Uint8Array }
  | { type: 'panel'; panel: EmulatedPanel }
  /** The tap or switch with this id is over. Sent after the bytes in which the board reported it. */
  | { type: 'done'; id: number }
