import type { InputWiring } from '../../protocol/wiring'
import type { Chip } from './chip'
import type { Pin } from './pins'

/** A button, key or switch. A bounce is the times after the first edge at which it flips again. */
export class Contact {
  /** Where it was last put, whatever its bounce is doing. */
  isClosed = false
  readonly #chip: Chip
  readonly #touch: (closed: boolean) => void

  constructor(chip: Chip, touch: (closed: boolean) => void) {
    this.#chip = chip
    this.#touch = touch
  }

  set(closed: boolean, bounceMs: number[] = []): void {
    this.isClosed = closed
    this.#touch(closed)
    for (const [index, afterMs] of bounceMs.entries()) {
      const endsAsSet = index % 2 === 1 || index === bounceMs.length - 1
      this.#chip.at(this.#chip.nowMs + afterMs, () => this.#touch(endsAsSet ? closed : !closed))
    }
  }

  tap(holdMs: number, bounceMs: number[] = []): void {
    this.set(true, bounceMs)
    this.#chip.at(this.#chip.nowMs + holdMs, () => this.set(false, bounceMs))
  }
}

/** A contact between a pin and ground or 5 V. */
export function contactOn(chip: Chip, pin: Pin, wiring: Omit<InputWiring, 'pin'>): Contact {
  const { active, pullUp } = wiring
  // A circuit that asks for no pull-up has a resistor of its own.
  const resistor = active === 'low' ? 'high' : 'low'
  const resting = pullUp ? null : resistor
  pin.hold(resting)
  return new Contact(chip, (closed) => pin.hold(closed ? active : resting))
}
