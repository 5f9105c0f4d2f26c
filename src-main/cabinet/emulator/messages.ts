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
  /** Follows the bytes in which the board reported that work. */
  | { type: 'done'; id: number }
