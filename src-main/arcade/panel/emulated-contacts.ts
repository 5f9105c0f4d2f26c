import type { Input } from '../../games/game'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { Emulator } from './cabinet'

const UNHEARD = refusal('unheard')

interface Tap {
  input: string
  heard: boolean
  refusal?: Refusal
}

/** Sends input the long way round, through an emulated board, and tells what came of it. */
export class EmulatedContacts {
  readonly #taps = new Set<Tap>()

  async tap(emulator: Emulator, input: Input): Promise<Refusal | undefined> {
    const tap: Tap = { input: JSON.stringify(input), heard: false }
    this.#taps.add(tap)
    await emulator.tap(input)
    this.#taps.delete(tap)
    return tap.heard ? tap.refusal : UNHEARD
  }

  /** The board has reported this input, and the arcade has dealt with it. */
  hear(input: Input, refusal: Refusal | undefined): void {
    const tap = [...this.#taps].find((each) => !each.heard && each.input === JSON.stringify(input))
    if (tap) Object.assign(tap, { heard: true, refusal })
  }
}
