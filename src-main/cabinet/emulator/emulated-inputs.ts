import type { Input } from '../../games/game'
import type { Block } from '../../protocol/parts'
import type { Circuit } from './circuit'

const BOUNCE_MS = [0.2, 0.5, 0.9, 1.4]
/** Time for a keypad scan, and for the report to get through a full serial buffer. */
const HOLD_MS = 30
/** The firmware takes a contact for released after 20 ms of quiet. */
const REST_MS = 35
/** A switch is read every 10 ms, perhaps by way of an expander, and counts when two readings agree. */
const SWITCH_MS = 70

/** Presses a circuit's contacts in the order asked, spaced just enough for the firmware to see each. */
export class EmulatedInputs {
  readonly #circuit: Circuit
  /** By contact, the earliest chip time at which it may be used again. */
  readonly #restedMs = new Map<string, number>()
  #tapsDoneMs = 0
  #switchesDoneMs = 0
  #lastStartMs = 0

  constructor(circuit: Circuit) {
    this.#circuit = circuit
  }

  /** Returns the time by which the board will have reported it. */
  tap(input: Input): number {
    const { buttons, keypad } = this.#circuit
    const contacts = input.type === 'key' ? [input.key] : input.buttons.map((n) => `button ${n}`)
    const startMs = this.#schedule(contacts, this.#switchesDoneMs, HOLD_MS + REST_MS, () => {
      if (input.type === 'key') keypad?.tap(input.key, HOLD_MS, BOUNCE_MS)
      else for (const button of input.buttons) buttons[button - 1]?.tap(HOLD_MS, BOUNCE_MS)
    })
    this.#tapsDoneMs = startMs + HOLD_MS
    return this.#tapsDoneMs
  }

  /** Returns the time by which the board will have reported it. Different switches can move together. */
  setSwitch(block: Block, closed: boolean): number {
    const contact = this.#circuit.switches[block - 1]
    const startMs = this.#schedule([`switch ${block}`], 0, SWITCH_MS, () => {
      if (contact?.isClosed !== closed) contact?.set(closed, BOUNCE_MS)
    })
    this.#switchesDoneMs = startMs + SWITCH_MS
    return this.#switchesDoneMs
  }

  #schedule(contacts: string[], notBeforeMs: number, busyMs: number, work: () => void): number {
    const { chip } = this.#circuit
    const restedMs = contacts.map((contact) => this.#restedMs.get(contact) ?? 0)
    const startMs = Math.max(
      chip.nowMs,
      notBeforeMs,
      this.#lastStartMs,
      this.#tapsDoneMs,
      ...restedMs,
    )
    for (const contact of contacts) this.#restedMs.set(contact, startMs + busyMs)
    this.#lastStartMs = startMs
    chip.at(startMs, work)
    return startMs
  }
}
