import type { Clock } from '../../arcade/clock'
import type { PadGate } from '../../arcade/pad-gate'
import { Watchers } from '../../arcade/watchers'
import { DEFAULT_PAD_LIMIT } from '../../protocol/pads'
import type { Refusal } from '../../protocol/replies'
import type { Player } from './players'

/** In a full room, a pad with no name that has been away this long gives up its place. */
const ABANDONED_MS = 30_000

const CLOSED: Refusal = { code: 'door-closed', reason: 'The door is closed. Ask your teacher.' }

export interface Pad {
  readonly id: string
  readonly watchers: Watchers
  revision: number
  player: Player | null
  /** Null while it is online. */
  awayHostMs: number | null
}

interface RoomParts {
  clock: Clock
  newId: () => string
  /** Someone has come, gone, or changed name. */
  onChange: () => void
}

/** The pads that are in, and who is at each. */
export class Room implements PadGate {
  isOpen = true
  limit = DEFAULT_PAD_LIMIT
  readonly #parts: RoomParts
  readonly #pads = new Map<string, Pad>()
  readonly #byPlayer = new Map<string, Pad>()
  readonly #removals = new Watchers<string>()

  constructor(parts: RoomParts) {
    this.#parts = parts
  }

  get pads(): Pad[] {
    return [...this.#pads.values()]
  }

  pad(padId: string): Pad | undefined {
    return this.#pads.get(padId)
  }

  padOf(playerKey: string): Pad | undefined {
    return this.#byPlayer.get(playerKey)
  }

  admit(): string | Refusal {
    if (!this.isOpen) return CLOSED
    const { clock, newId, onChange } = this.#parts
    if (this.#pads.size >= this.limit) this.#dropAbandoned()
    if (this.#pads.size >= this.limit) {
      return { code: 'room-full', reason: `${this.limit} pads are in already. Ask your teacher.` }
    }
    const id = newId()
    const awayHostMs = clock.nowMs()
    this.#pads.set(id, { id, watchers: new Watchers(), revision: 1, player: null, awayHostMs })
    onChange()
    return id
  }

  has(padId: string): boolean {
    return this.#pads.has(padId)
  }

  setOnline(padId: string, online: boolean): void {
    const pad = this.#pads.get(padId)
    if (!pad || online === (pad.awayHostMs === null)) return
    pad.awayHostMs = online ? null : this.#parts.clock.nowMs()
    this.#parts.onChange()
  }

  onRemoved(listener: (padId: string) => void): () => void {
    return this.#removals.add(listener)
  }

  seat(pad: Pad, player: Player | null): void {
    if (pad.player) this.#byPlayer.delete(pad.player.key)
    if (player) this.#byPlayer.set(player.key, pad)
    pad.player = player
    this.#parts.onChange()
  }

  remove(pad: Pad): void {
    this.#pads.delete(pad.id)
    this.seat(pad, null)
    this.#removals.tell(pad.id)
  }

  /** Their views have changed. */
  wake(pads: Pad[]): void {
    for (const pad of pads) {
      pad.revision += 1
      pad.watchers.tell()
    }
  }

  #dropAbandoned(): void {
    const sinceHostMs = this.#parts.clock.nowMs() - ABANDONED_MS
    const pad = this.pads.find(
      (each) => !each.player && (each.awayHostMs ?? Infinity) <= sinceHostMs,
    )
    if (pad) this.remove(pad)
  }
}
