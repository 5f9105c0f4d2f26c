import type { Clock } from '../../common/clock'
import { earliest } from '../../common/lists'
import type { Effect, Input, Outputs } from '../../games/game'
import {
  BLOCKS,
  BUTTONS,
  KEYS,
  type Block,
  type Button,
  type Cue,
  type Key,
  type PanelView,
} from '../../protocol/parts'
import type { Cabinet } from './cabinet'

/** How long a press stays visible on the drawn panel. */
const FLASH_MS = 120
const CUES_KEPT = 8

/** Every output part, wired or not. The cabinet mirrors those it has. */
export class Panel {
  readonly #cabinet: Cabinet
  readonly #clock: Clock
  readonly #onPulseEnd: () => void
  readonly #pulses = new Pulses()
  #outputs: Outputs = { leds: [], lcd: ['', ''] }
  #cues: Cue[] = []
  #cuesSoFar = 0
  #cancelTimer: (() => void) | undefined

  constructor(cabinet: Cabinet, clock: Clock, onPulseEnd: () => void) {
    this.#cabinet = cabinet
    this.#clock = clock
    this.#onPulseEnd = onPulseEnd
  }

  get cues(): Cue[] {
    return this.#cues
  }

  show(outputs: Outputs, effects: Effect[]): void {
    const hostMs = this.#clock.nowMs()
    // The LEDs go down the wire first, since a player is timing them.
    if (JSON.stringify(outputs) !== JSON.stringify(this.#outputs)) this.#cabinet.show(outputs)
    this.#outputs = outputs
    for (const effect of effects) this.#play(effect, hostMs)
    this.#pulses.expire(hostMs)
    this.#cancelTimer?.()
    const { deadlineHostMs } = this.#pulses
    this.#cancelTimer =
      deadlineHostMs === null ? undefined : this.#clock.at(deadlineHostMs, this.#onPulseEnd)
  }

  /** Marks a button or key as pressed on the drawn panel, from the next `show`. */
  flash(input: Input): void {
    const endsHostMs = this.#clock.nowMs() + FLASH_MS
    if (input.type === 'key') this.#pulses.start(`key ${input.key}`, endsHostMs)
    else for (const button of input.buttons) this.#pulses.start(`button ${button}`, endsHostMs)
  }

  close(): void {
    this.#cancelTimer?.()
  }

  #play(effect: Effect, hostMs: number): void {
    if (effect.type === 'motor') {
      this.#pulses.start(`motor ${effect.block}`, hostMs + effect.forMs)
      this.#cabinet.runMotor(effect.block, effect.forMs)
      return
    }
    const { name, tone } = effect
    if (tone) {
      this.#pulses.start('buzzer', hostMs + tone.forMs)
      this.#cabinet.playTone(tone)
    }
    const onBuzzer = tone !== undefined && this.#cabinet.board().wired.includes('buzzer')
    const serial = ++this.#cuesSoFar
    this.#cues = [...this.#cues, { serial, name, onBuzzer }].slice(-CUES_KEPT)
  }

  forgetCues(): void {
    this.#cues = []
  }

  view(): Omit<PanelView, 'switches' | 'switchesSettable'> {
    const { on } = this.#pulses
    const keys = on.flatMap((pulse) => KEYS.filter((key) => pulse === `key ${key}`))
    return {
      leds: this.#outputs.leds,
      lcd: this.#outputs.lcd,
      buttons: BUTTONS.map((button) => on.includes(`button ${button}`)),
      motors: BLOCKS.map((block) => on.includes(`motor ${block}`)),
      key: keys.at(-1) ?? null,
      buzzer: on.includes('buzzer'),
    }
  }
}

export type Pulse = `button ${Button}` | `key ${Key}` | `motor ${Block}` | 'buzzer'

/** The parts of the panel that are on for a moment and go off by themselves. */
export class Pulses {
  readonly #endsHostMs = new Map<Pulse, number>()

  start(pulse: Pulse, endsHostMs: number): void {
    // A map keeps the order of insertion, so deleting first moves a restarted pulse to the end.
    this.#endsHostMs.delete(pulse)
    this.#endsHostMs.set(pulse, endsHostMs)
  }

  /** Turns off the pulses whose time is over. */
  expire(hostMs: number): void {
    for (const [pulse, endsHostMs] of this.#endsHostMs) {
      if (endsHostMs <= hostMs) this.#endsHostMs.delete(pulse)
    }
  }

  /** Oldest first. */
  get on(): Pulse[] {
    return [...this.#endsHostMs.keys()]
  }

  get deadlineHostMs(): number | null {
    return earliest([...this.#endsHostMs.values()])
  }
}
