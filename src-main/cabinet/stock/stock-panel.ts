import type { Board } from 'johnny-five'
import { type Button, BUTTONS, type Part } from '../../protocol/parts'
import type { Problem } from '../../protocol/view'
import { type Message, PORT_LEVELS } from '../firmata'
import { problems } from '../problems'
import type { Wiring } from '../../protocol/wiring'
import { Contact } from './contact'
import type { FiveBoard } from '../five-board'

interface Lamp {
  pin: number
  litLevel: number
}

/** The first part of the wiring that this board has no pin for. */
export function findMisfit(five: FiveBoard, { buttons = [], leds = [] }: Wiring): Problem | null {
  const { INPUT, OUTPUT } = five.io.MODES
  const misfit = [
    ...buttons.map(({ pin }, index) => ({ part: `button ${index + 1}`, pin, mode: INPUT })),
    ...leds.map(({ pin }, index) => ({ part: `LED ${index + 1}`, pin, mode: OUTPUT })),
  ].find(({ pin, mode }) => five.pinNumber(pin, mode) === null)
  return misfit ? problems.noSuchPin(misfit.part, misfit.pin) : null
}

/**
 * The buttons and LEDs on stock Firmata's pins. johnny-five's Led is not used: each one is kept for
 * ever, along with its board, and it ignores polarity on a pin without PWM.
 */
export class StockPanel {
  readonly #five: FiveBoard
  readonly #board: Board
  readonly #contacts: Contact[] = []
  readonly #lamps: Lamp[] = []
  /** By port, the bits that a true report can have set. */
  readonly #possibleBits = new Map<number, number>()
  #lit: boolean[] = []
  #arrivalMs = 0
  #pressed: Button[] = []

  constructor(five: FiveBoard, board: Board, { buttons = [], leds = [] }: Wiring) {
    this.#five = five
    this.#board = board
    const { INPUT, OUTPUT } = five.io.MODES
    for (const { pin: name, active } of leds) {
      const pin = five.pinNumber(name, OUTPUT)
      if (pin !== null) this.#lamps.push({ pin, litLevel: active === 'high' ? 1 : 0 })
    }
    for (const button of BUTTONS) {
      const wiring = buttons[button - 1]
      const pin = wiring ? five.pinNumber(wiring.pin, INPUT) : null
      if (!wiring || pin === null) continue
      const onPress = () => this.#pressed.push(button)
      const arrivalMs = () => this.#arrivalMs
      this.#contacts.push(new Contact({ io: five.io, pin, wiring, arrivalMs, onPress }))
    }
    this.setUpPins()
  }

  get wired(): Part[] {
    return [
      ...(this.#contacts.length > 0 ? (['buttons'] as const) : []),
      ...(this.#lamps.length > 0 ? (['leds'] as const) : []),
    ]
  }

  /** Brings the board's pins to the right modes and levels, and asks for the buttons' levels. */
  setUpPins(): void {
    const { io } = this.#five
    // A pin dips while its mode is set, which must not be reported.
    for (const { pin } of this.#contacts) io.reportDigitalPin(pin, 0)
    for (const { pin } of this.#contacts) this.#board.pinMode(pin, io.MODES.INPUT)
    for (const { pin } of this.#lamps) this.#board.pinMode(pin, io.MODES.OUTPUT)
    this.#writeLevels()
    for (const { pin } of this.#contacts) io.reportDigitalPin(pin, 1)
    this.forgetLevels()
  }

  forgetLevels(): void {
    for (const contact of this.#contacts) contact.forget()
  }

  light(leds: boolean[]): void {
    const changed = this.#lamps.some((_, index) => !leds[index] !== !this.#lit[index])
    this.#lit = leds
    if (changed) this.#writeLevels()
  }

  /** Whether this is a report that our board could have sent: Firmata gives 0 for all but inputs. */
  isTrueReport([command, low = 0, high = 0]: Message): boolean {
    const port = command - PORT_LEVELS
    const ours = this.#contacts.filter(({ pin }) => pin >> 3 === port)
    if (ours.length === 0) return false
    const bits = low | (high << 7)
    // The first report also shows any inputs that an earlier program left behind.
    const possible =
      this.#possibleBits.get(port) ?? ours.reduce((all, { pin }) => all | (1 << (pin & 7)), bits)
    this.#possibleBits.set(port, possible)
    return (bits & ~possible) === 0
  }

  /** Returns the buttons that these reports show to have been pressed. */
  read(reports: Message[], hostMs: number): Button[] {
    this.#arrivalMs = hostMs
    this.#pressed = []
    for (const report of reports) this.#five.pass(report)
    return this.#pressed.sort()
  }

  #writeLevels(): void {
    const { io } = this.#five
    for (const [index, { pin, litLevel }] of this.#lamps.entries()) {
      io.digitalWrite(pin, this.#lit[index] ? litLevel : 1 - litLevel, true)
    }
    // Writing 1 to an input is the one way to a pull-up that 2.4 and 2.5 share. It is said every
    // time, as firmata-io would otherwise echo the level last read, and drop a held button's.
    for (const { pin, pullUp } of this.#contacts) io.digitalWrite(pin, pullUp ? 1 : 0, true)
    io.flushDigitalPorts()
  }
}
