import type { Outputs } from '../../../games/game'
import { LCD_COLUMNS } from '../../../protocol/parts'
import type { Poller } from './poller'
import { toBoard } from './to-board'

/** Keeps the board's LEDs and LCD the same as the arcade's, sending only what differs. */
export class Mirror {
  readonly #poller: Poller
  readonly #hasLcd: boolean
  #outputs: Outputs | null = null
  /** What the board is taken to show; null where that is not known. */
  #leds: string | null = null
  #text: string | null = null
  #moleStamped = false

  constructor(poller: Poller, hasLcd: boolean) {
    this.#poller = poller
    this.#hasLcd = hasLcd
  }

  show(outputs: Outputs): void {
    this.#outputs = outputs
    // LEDs first: a screen of text takes 7 ms on the wire.
    this.#showLeds(outputs)
    if (this.#hasLcd) this.#showText(outputs.lcd.map((line) => line.padEnd(LCD_COLUMNS)).join(''))
  }

  /** The board has lit the mole. Told again, it would start the window afresh. */
  noteMoleStamped(): void {
    this.#moleStamped = true
  }

  /** The board has put its LEDs out. A mole is lit again untimed, and the arcade ends it. */
  noteDark(): void {
    if (this.#moleStamped && this.#outputs) this.#poller.send(toBoard.leds(this.#outputs.leds))
  }

  /** For when the board may have missed something. */
  showAgain(): void {
    if (!this.#moleStamped) this.#leds = null
    this.#text = null
    if (this.#outputs) this.show(this.#outputs)
  }

  #showLeds({ leds, litForMs }: Outputs): void {
    if (leds.join() === this.#leds) return
    this.#leds = leds.join()
    this.#moleStamped = false
    const { boardClock } = this.#poller
    const isMole = litForMs !== undefined && leds.includes(true)
    this.#poller.send(
      isMole
        ? toBoard.mole(leds.indexOf(true), boardClock.toBoardUs(litForMs))
        : toBoard.leds(leds),
    )
  }

  #showText(text: string): void {
    const differs = Array.from(text, (character, place) => character !== this.#text?.[place])
    this.#text = text
    const first = differs.indexOf(true)
    if (first >= 0)
      this.#poller.send(toBoard.text(first, text.slice(first, differs.lastIndexOf(true) + 1)))
  }
}
