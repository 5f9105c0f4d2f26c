import type { Input } from '../../games/game'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { Emulator } from './cabinet'

interface Tap {
  input: string
  byHand: boolean
  isHeard: boolean
  refusal?: Refusal
}

/** Turns a command into a tap on an emulated board's contact, and finds out what came of it. */
export class EmulatedContacts {
  readonly #taps = new Set<Tap>()

  async tap(emulator: Emulator, input: Input, byHand: boolean): Promise<Refusal | undefined> {
    const tap: Tap = { input: JSON.stringify(input), byHand, isHeard: false }
    this.#taps.add(tap)
    await emulator.tap(input)
    this.#taps.delete(tap)
    return tap.isHeard ? tap.refusal : refusal('unheard')
  }

  /** A board has reported this input. Where no command caused it, a person's hand did. */
  hear(input: Input, apply: (byHand: boolean) => Refusal | undefined): void {
    const tap = [...this.#taps].find(
      (each) => !each.isHeard && each.input === JSON.stringify(input),
    )
    const refusal = apply(tap?.byHand ?? true)
    if (tap) Object.assign(tap, { isHeard: true, refusal })
  }
}
