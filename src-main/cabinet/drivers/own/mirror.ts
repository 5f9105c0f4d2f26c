import type { Outputs } from '../../../games/game'
import { LCD_COLUMNS } from '../../../protocol/parts'
import type { Poller } from './poller'
import { toBoard } from './to-board'

/** Keeps the board's LEDs and LCD the same as the arcade's, sending only what differs. */
export class Mirror {
  readonly #poller: Poller
  readonly #hasLcd: boolean
  #outputs: Outputs | null = null
  /** What was last sent to the board, or null where it must be sent again. */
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

  /** Call it when the board has lit the mole. The mole is not resent after that: its window would restart. */
  noteMoleStamped(): void {
    this.#moleStamped = true
  }

  /**
   * Call it when the board, having heard nothing, has turned its LEDs off. A mole that was up is
   * lit again as a plain LED, and the arcade times the rest of its window.
   */
  noteDark(): void {
    if (this.#moleStamped && this.#outputs) this.#poller.send(toBoard.leds(this.#outputs.leds))
  }

  /** Sends the LEDs and the LCD text again, after a message may have been lost. */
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
