import { STUCK_AFTER_MS } from '../../protocol/cabinet'
import { BUTTONS, type Button } from '../../protocol/parts'

/** Tells from samples of the buttons which have been down for too long. */
export class StuckButtons {
  readonly #downSinceHostMs = new Map<Button, number>()

  sample(down: Button[], hostMs: number): void {
    for (const button of BUTTONS) {
      if (!down.includes(button)) this.#downSinceHostMs.delete(button)
      else if (!this.#downSinceHostMs.has(button)) this.#downSinceHostMs.set(button, hostMs)
    }
  }

  /** A fresh press shows that they were let go of, even if no sample caught it. */
  notePress(buttons: Button[]): void {
    for (const button of buttons) this.#downSinceHostMs.delete(button)
  }

  at(hostMs: number): Button[] {
    return BUTTONS.filter(
      (button) => hostMs - (this.#downSinceHostMs.get(button) ?? hostMs) >= STUCK_AFTER_MS,
    )
  }
}
