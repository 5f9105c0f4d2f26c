import type { PadGate } from '../../arcade/dispatch/feature'
import type { Clock } from '../../common/clock'
import { Listeners } from '../../common/listeners'
import { DEFAULT_PAD_LIMIT } from '../../protocol/pads'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { Player } from './players'

/** In a full room, a pad with no name loses its place to a newcomer after this long. */
const NAMELESS_MS = 30_000
/** In a full room, a named pad that is offline and not racing loses its place after this long. */
const AWAY_MS = 5 * 60_000

export interface Pad {
  readonly id: string
  readonly listeners: Listeners
  revision: number
  player: Player | null
  /** When the pad went offline. Null while it is online. */
  awayHostMs: number | null
  /** When it came in, or last took or lost a name. */
  seatedHostMs: number
}

interface RoomParts {
  clock: Clock
  newId: () => string
  /** Called when a pad has joined, left or changed its name. */
  onChange: () => void
  isRacing: (player: Player) => boolean
}

/** The pads that are in, and who is at each. */
export class Room implements PadGate {
  isOpen = true
  limit = DEFAULT_PAD_LIMIT
  readonly #parts: RoomParts
  readonly #pads = new Map<string, Pad>()
  readonly #byPlayer = new Map<string, Pad>()
  readonly #removals = new Listeners<string>()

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
    if (!this.isOpen) return refusal('door-closed')
    const { clock, newId, onChange } = this.#parts
    if (this.#pads.size >= this.limit) this.#dropAbandoned()
    if (this.#pads.size >= this.limit) {
      return refusal('room-full', { limit: this.limit })
    }
    const id = newId()
    const hostMs = clock.nowMs()
    this.#pads.set(id, {
      id,
      listeners: new Listeners(),
      revision: 1,
      player: null,
      awayHostMs: hostMs,
      seatedHostMs: hostMs,
    })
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
    pad.seatedHostMs = this.#parts.clock.nowMs()
    this.#parts.onChange()
  }

  remove(pad: Pad): void {
    this.#pads.delete(pad.id)
    this.seat(pad, null)
    this.#removals.emit(pad.id)
  }

  /** Tells these pads that their views have changed. */
  wake(pads: Pad[]): void {
    for (const pad of pads) {
      pad.revision += 1
      pad.listeners.emit()
    }
  }

  #dropAbandoned(): void {
    const { clock, isRacing } = this.#parts
    const msSince = (hostMs: number | null): number =>
      hostMs === null ? 0 : clock.nowMs() - hostMs
    const spare = this.pads.filter(({ player, awayHostMs, seatedHostMs }) =>
      player
        ? msSince(awayHostMs) >= AWAY_MS && !isRacing(player)
        : msSince(seatedHostMs) >= NAMELESS_MS,
    )
    const nameless = spare.filter(({ player }) => !player)
    const pad = nameless.find(({ awayHostMs }) => awayHostMs !== null) ?? nameless[0] ?? spare[0]
    if (pad) this.remove(pad)
  }
}
