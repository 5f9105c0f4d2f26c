import type { Emulator } from '../../arcade/panel/cabinet'
import type { LcdText } from '../../protocol/parts'
import type { Circuit } from './circuit'

export type EmulatedPanel = ReturnType<Emulator['panel']>

/** After this long without a write, the LCD's text is taken to be complete. */
const LCD_QUIET_MS = 8
/** An LCD that is written without a break is still read this often. */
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

  /** The state of the wired parts, or null if nothing has changed since the last call. */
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
