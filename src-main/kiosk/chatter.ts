import { BUTTONS, type Button } from '../protocol/parts'

/** A button that is pressed this often with no other between is taken to be faulty. No game needs so many. */
const MOST_IN_A_ROW = 60
const QUIET_MS = 60_000

/** Finds a button that is half stuck, and presses itself whenever the floor shakes. */
export class Chatter {
  readonly #lastHostMs = new Map<Button, number>()
  #run: { button: Button; presses: number } | null = null

  /** Whether this press is a person's. */
  trusts(button: Button, hostMs: number): boolean {
    if (!this.stuck(hostMs).includes(button)) {
      this.#lastHostMs.delete(button)
      this.#run = { button, presses: (this.#run?.button === button ? this.#run.presses : 0) + 1 }
      if (this.#run.presses <= MOST_IN_A_ROW) return true
      this.#run = null
    }
    this.#lastHostMs.set(button, hostMs)
    return false
  }

  /** The buttons that are being ignored. Each is trusted again once it has been quiet for a minute. */
  stuck(hostMs: number): Button[] {
    return BUTTONS.filter(
      (button) => hostMs - (this.#lastHostMs.get(button) ?? -Infinity) < QUIET_MS,
    )
  }
}
