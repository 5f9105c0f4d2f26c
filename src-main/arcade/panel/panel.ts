import type { Clock } from '../../common/clock'
import { earliest } from '../../common/lists'
import { Alarm } from '../../common/timers'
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

/** A part that is on for a moment, and goes off by itself. */
type Pulse = `button ${Button}` | `key ${Key}` | `motor ${Block}` | 'buzzer'

/** How long a press stays visible on the drawn panel. */
const FLASH_MS = 120
const CUES_KEPT = 8

/** Every output part, wired or not. The cabinet mirrors those it has. */
export class Panel {
  readonly #cabinet: Cabinet
  readonly #clock: Clock
  readonly #onPulseEnd: () => void
  /** When each pulse ends, in the order in which they began. */
  readonly #pulses = new Map<Pulse, number>()
  readonly #alarm: Alarm
  #outputs: Outputs = { leds: [], lcd: ['', ''] }
  #cues: Cue[] = []
  #cuesSoFar = 0

  constructor(cabinet: Cabinet, clock: Clock, onPulseEnd: () => void) {
    this.#cabinet = cabinet
    this.#clock = clock
    this.#alarm = new Alarm(clock)
    this.#onPulseEnd = onPulseEnd
  }

  get cues(): Cue[] {
    return this.#cues
  }

  show(outputs: Outputs, effects: Effect[]): void {
    // The LEDs go down the wire first, since a player is timing them.
    if (JSON.stringify(outputs) !== JSON.stringify(this.#outputs)) this.#cabinet.show(outputs)
    this.#outputs = outputs
    for (const effect of effects) this.#play(effect)
    for (const [pulse, endsHostMs] of this.#pulses) {
      if (endsHostMs <= this.#clock.nowMs()) this.#pulses.delete(pulse)
    }
    this.#alarm.setAt(earliest([...this.#pulses.values()]), this.#onPulseEnd)
  }

  /** Marks a button or key as pressed on the drawn panel, from the next `show`. */
  flash(input: Input): void {
    if (input.type === 'key') this.#pulse(`key ${input.key}`, FLASH_MS)
    else for (const button of input.buttons) this.#pulse(`button ${button}`, FLASH_MS)
  }

  close(): void {
    this.#alarm.clear()
  }

  #pulse(pulse: Pulse, forMs: number): void {
    // A map keeps the order of insertion, so deleting first moves a restarted pulse to the end.
    this.#pulses.delete(pulse)
    this.#pulses.set(pulse, this.#clock.nowMs() + forMs)
  }

  #play(effect: Effect): void {
    if (effect.type === 'motor') {
      this.#pulse(`motor ${effect.block}`, effect.forMs)
      this.#cabinet.runMotor(effect.block, effect.forMs)
      return
    }
    const { name, tone } = effect
    if (tone) {
      this.#pulse('buzzer', tone.forMs)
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
    const on = [...this.#pulses.keys()]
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
