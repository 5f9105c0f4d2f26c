import type { CabinetEvent } from '../../arcade/panel/cabinet'
import { STUCK_AFTER_MS, type TestView } from '../../protocol/cabinet'
import { BLOCKS, BUTTONS, KEYS, type Block, type Button, type Key } from '../../protocol/parts'
import type { Inspection } from '../drivers/driver'

/** A tap may fall between two samples, so each press is shown for at least this long. */
const PRESS_SHOWN_MS = 250

/** Which buttons, keys and switches are down or have been used, for the Cabinet screen's test. */
export class InputLog {
  readonly stuck = new StuckButtons()
  readonly #pressedHostMs = new Map<Button | Key, number>()
  readonly #flipped = new Set<Block>()
  #closed: Block[] | null = null
  #held: (Button | Key)[] = []

  hear(event: CabinetEvent, hostMs: number): void {
    if (event.type === 'key') this.#pressedHostMs.set(event.key, hostMs)
    if (event.type === 'press') {
      for (const button of event.buttons) this.#pressedHostMs.set(button, hostMs)
      this.stuck.notePress(event.buttons)
    }
    if (event.type === 'switches') {
      const before = this.#closed ?? event.closed
      for (const block of BLOCKS) {
        if (before.includes(block) !== event.closed.includes(block)) this.#flipped.add(block)
      }
      this.#closed = event.closed
    }
  }

  sample(inspection: Inspection | null, hostMs: number): void {
    const buttons = BUTTONS.filter((_, index) => inspection?.buttonsDown[index])
    this.#held = [...buttons, ...(inspection?.keysDown ?? [])]
    this.stuck.sample(buttons, hostMs)
  }

  view(hostMs: number): Pick<TestView, 'down' | 'used'> {
    const isUsed = (contact: Button | Key): boolean => this.#pressedHostMs.has(contact)
    const isDown = (contact: Button | Key): boolean =>
      this.#held.includes(contact) ||
      hostMs - (this.#pressedHostMs.get(contact) ?? -Infinity) < PRESS_SHOWN_MS
    return {
      down: { buttons: BUTTONS.filter(isDown), keys: KEYS.filter(isDown) },
      used: {
        buttons: BUTTONS.filter(isUsed),
        keys: KEYS.filter(isUsed),
        switches: BLOCKS.filter((block) => this.#flipped.has(block)),
      },
    }
  }
}

/** Tells from samples of the buttons which have been down for too long. */
export class StuckButtons {
  readonly #downSinceHostMs = new Map<Button, number>()

  sample(down: Button[], hostMs: number): void {
    for (const button of BUTTONS) {
      if (!down.includes(button)) this.#downSinceHostMs.delete(button)
      else if (!this.#downSinceHostMs.has(button)) this.#downSinceHostMs.set(button, hostMs)
    }
  }

  /** A new press shows that the buttons were released, even if no sample caught it. */
  notePress(buttons: Button[]): void {
    for (const button of buttons) this.#downSinceHostMs.delete(button)
  }

  at(hostMs: number): Button[] {
    return BUTTONS.filter(
      (button) => hostMs - (this.#downSinceHostMs.get(button) ?? hostMs) >= STUCK_AFTER_MS,
    )
  }
}
