import { type Block, BLOCKS, type Button, BUTTONS } from '../../../protocol/parts'
import type { InputWiring, Wiring } from '../../../protocol/wiring'
import type { Message } from '../firmata'
import type { FiveBoard } from '../five-board'
import { Contact } from './contact'
import { directSwitches, motorPins } from './stock-parts'
import type { StockPins } from './stock-pins'

/**
 * The buttons, switches and LEDs on stock Firmata's pins. johnny-five's Led is not used: each one is
 * kept for ever, along with its board, and it ignores polarity on a pin without PWM.
 */
export class StockPanel {
  readonly #five: FiveBoard
  readonly #pins: StockPins
  readonly #inputs: { pin: number; pullUp: boolean }[] = []
  readonly #buttons: Contact[]
  readonly #switches: Contact[]
  readonly #leds: { pin: number; litWhenHigh: boolean }[]
  readonly #motorPins: number[]
  #lit: boolean[] = []
  #arrivalMs = 0
  #pressed: Button[] = []

  /** The wiring must fit the board. */
  constructor(five: FiveBoard, pins: StockPins, wiring: Wiring) {
    this.#five = five
    this.#pins = pins
    const { OUTPUT } = five.io.MODES
    this.#leds = (wiring.leds ?? []).flatMap(({ pin: name, active }) => {
      const pin = five.pinNumber(name, OUTPUT)
      return pin === null ? [] : [{ pin, litWhenHigh: active === 'high' }]
    })
    this.#motorPins = motorPins(wiring).flatMap((name) => five.pinNumber(name, OUTPUT) ?? [])
    this.#buttons = BUTTONS.flatMap((button) =>
      this.#connect(wiring.buttons?.[button - 1], () => this.#pressed.push(button)),
    )
    this.#switches = directSwitches(wiring).flatMap((each) => this.#connect(each, () => undefined))
  }

  get buttonsDown(): boolean[] {
    return BUTTONS.map((button) => this.#buttons[button - 1]?.isDown ?? false)
  }

  /** Null without switches, or while any one's level is not known. */
  get closedSwitches(): Block[] | null {
    if (this.#switches.length === 0 || !this.#switches.every((each) => each.isKnown)) return null
    return BLOCKS.filter((block) => this.#switches[block - 1]?.isDown)
  }

  /** Sets the mode of every pin in the wiring, and lights these LEDs. */
  claimPins(leds: boolean[]): void {
    for (const { pin, pullUp } of this.#inputs) this.#pins.setInput(pin, pullUp)
    // An earlier program may have left a motor running.
    for (const pin of this.#motorPins) this.#pins.setOutput(pin, false)
    this.#setLeds(leds)
    this.#pins.setUp()
    this.forgetLevels()
  }

  forgetLevels(): void {
    for (const contact of [...this.#buttons, ...this.#switches]) contact.forget()
  }

  light(leds: boolean[]): void {
    const changed = this.#leds.filter((_, index) => !leds[index] !== !this.#lit[index])
    this.#setLeds(leds)
    if (changed.length > 0) this.#pins.writeLevels(changed.map(({ pin }) => pin))
  }

  /** Returns the buttons that these reports show to have been pressed. */
  read(reports: Message[], hostMs: number): Button[] {
    this.#arrivalMs = hostMs
    this.#pressed = []
    for (const report of reports) this.#five.feed(report)
    return this.#pressed.sort()
  }

  #setLeds(leds: boolean[]): void {
    this.#lit = leds
    for (const [index, { pin, litWhenHigh }] of this.#leds.entries()) {
      this.#pins.setOutput(pin, Boolean(leds[index]) === litWhenHigh)
    }
  }

  #connect(wiring: InputWiring | undefined, onPress: () => void): Contact[] {
    const { io } = this.#five
    const pin = wiring ? this.#five.pinNumber(wiring.pin, io.MODES.INPUT) : null
    if (!wiring || pin === null) return []
    this.#inputs.push({ pin, pullUp: wiring.pullUp })
    return [new Contact({ io, pin, wiring, arrivalMs: () => this.#arrivalMs, onPress })]
  }
}
