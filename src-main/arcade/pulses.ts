import { earliest } from '../games/lists'
import type { Block, Button, Key } from '../protocol/parts'

export type Pulse = `button ${Button}` | `key ${Key}` | `motor ${Block}` | 'buzzer'

/** The parts of the panel that are on for a moment and go off by themselves. */
export class Pulses {
  readonly #endsHostMs = new Map<Pulse, number>()

  start(pulse: Pulse, endsHostMs: number): void {
    // Deleted first, so that the map stays in the order of starting.
    this.#endsHostMs.delete(pulse)
    this.#endsHostMs.set(pulse, endsHostMs)
  }

  /** Ends those that are due. */
  expire(hostMs: number): void {
    for (const [pulse, endsHostMs] of this.#endsHostMs) {
      if (endsHostMs <= hostMs) this.#endsHostMs.delete(pulse)
    }
  }

  /** Oldest first. */
  get on(): Pulse[] {
    return [...this.#endsHostMs.keys()]
  }

  get deadlineHostMs(): number | null {
    return earliest([...this.#endsHostMs.values()])
  }
}
