import type { InputWiring } from '../../protocol/wiring'
import type { Chip } from './chip'
import type { Pin } from './pins'

/** A push button. A bounce is the times after the first edge at which the contact flips again. */
export class ButtonModel {
  readonly #chip: Chip
  readonly #pin: Pin
  readonly #wiring: InputWiring

  constructor(chip: Chip, pin: Pin, wiring: InputWiring) {
    this.#chip = chip
    this.#pin = pin
    this.#wiring = wiring
    this.#touch(false)
  }

  set(closed: boolean, bounceMs: number[] = []): void {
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

  #touch(closed: boolean): void {
    const { active, pullUp } = this.#wiring
    // A circuit that asks for no pull-up has a resistor of its own.
    const resting = active === 'low' ? 'high' : 'low'
    this.#pin.hold(closed ? active : pullUp ? null : resting)
  }
}
