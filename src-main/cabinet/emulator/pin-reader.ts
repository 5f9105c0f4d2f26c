import type { LcdText } from '../../protocol/parts'
import type { Circuit } from './circuit'
import type { EmulatedPanel } from './messages'

/** An LCD that has been left alone this long has been written to the end. */
const LCD_QUIET_MS = 8
/** One that is never left alone is still read this often. */
const LCD_OVERDUE_MS = 100

/** Reads a circuit's pins and display memory, as somebody in front of it would see them. */
export class PinReader {
  readonly #circuit: Circuit
  #text: LcdText = ['', '']
  #textUpToDateMs = 0
  #textChangedMs = 0
  #seen = ''

  constructor(circuit: Circuit) {
    this.#circuit = circuit
  }

  /** The parts that are wired, or null if they look as they did last time. */
  look(): EmulatedPanel | null {
    const { leds, motors, switches, buzzer, lcd } = this.#circuit
    const panel: EmulatedPanel = {}
    if (leds.length > 0) panel.leds = leds.map((led) => led.isLit)
    if (motors.length > 0) panel.motors = motors.map((motor) => motor.isTurning)
    if (switches.length > 0) panel.switches = switches.map((contact) => contact.isClosed)
    if (buzzer) panel.buzzer = buzzer.isSounding
    if (lcd) panel.lcd = this.#read(lcd)
    const seen = JSON.stringify(panel)
    if (seen === this.#seen) return null
    this.#seen = seen
    return panel
  }

  #read(lcd: NonNullable<Circuit['lcd']>): LcdText {
    const { nowMs } = this.#circuit.chip
    if (lcd.changedMs !== this.#textChangedMs) {
      const isBeingWritten = nowMs - lcd.changedMs < LCD_QUIET_MS
      if (isBeingWritten && nowMs - this.#textUpToDateMs < LCD_OVERDUE_MS) return this.#text
      const [top, bottom] = lcd.lines
      this.#text = [top.trimEnd(), bottom.trimEnd()]
      this.#textChangedMs = lcd.changedMs
    }
    this.#textUpToDateMs = nowMs
    return this.#text
  }
}
