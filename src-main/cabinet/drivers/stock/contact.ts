import type { Firmata } from 'firmata-io'
import type { InputWiring } from '../../../protocol/wiring'

/** Worn or cheap buttons bounce for 10 to 20 ms. */
export const BOUNCE_MS = 20

/**
 * A button on a johnny-five Board. johnny-five's own waits for the bouncing to end, and loses short
 * taps. This one takes the first edge, and no other until it has been open for a whole BOUNCE_MS.
 */
export class Contact {
  /** Null while it is not known. */
  #isClosed: boolean | null = null
  #openedMs = -Infinity

  constructor(options: {
    io: Firmata
    pin: number
    wiring: InputWiring
    /** When the report now being read arrived. */
    arrivalMs: () => number
    onPress: () => void
  }) {
    const { io, pin, wiring, arrivalMs, onPress } = options
    // `digitalRead` is avoided because it would turn reports on before the pull-up is set.
    io.on(`digital-read-${pin}`, (level: number) => {
      const wasClosed = this.#isClosed
      this.#isClosed = level === (wiring.active === 'high' ? 1 : 0)
      if (wasClosed === true && !this.#isClosed) this.#openedMs = arrivalMs()
      const isSettled = arrivalMs() - this.#openedMs >= BOUNCE_MS
      if (wasClosed === false && this.#isClosed && isSettled) onPress()
    })
  }

  get isKnown(): boolean {
    return this.#isClosed !== null
  }

  get isDown(): boolean {
    return this.#isClosed === true
  }

  /** Forgets the level, so that a button which the next report shows down does not count as a press. */
  forget(): void {
    this.#isClosed = null
  }
}
