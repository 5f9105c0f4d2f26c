import type { Clock } from '../../../common/clock'
import { Alarm } from '../../../common/timers'
import { LCD_COLUMNS, type LcdText } from '../../../protocol/parts'
import { isSysex, type Message, TEXT } from '../firmata'

export const I2C_REPLY = 0x77
const I2C_REQUEST = 0x76
const I2C_CONFIG = 0x78
const WRITE = 0x00
const READ_ONCE = 0x08

/** The PCF8574's pins; the upper four carry a nibble. */
const RS = 0x01
const ENABLE = 0x04
const BACKLIGHT = 0x08

const CLEAR = 0x01
const SET_CURSOR = 0x80
const ROW_STRIDE = 0x40
const CELLS = 2 * LCD_COLUMNS

/**
 * A write of two LCD bytes is 21 bytes, or 3.6 ms, on the line: the longest that an LED can be kept
 * waiting. The gap lets each one leave before the next, and covers the LCD's slowest command.
 */
const BYTES_PER_WRITE = 2
const GAP_MS = 8
const ANSWER_WITHIN_MS = 500

const nibble = (bits: number): number[] => [bits | BACKLIGHT | ENABLE, bits | BACKLIGHT]
const byte = (value: number, rs = 0): number[] =>
  [value & 0xf0, (value << 4) & 0xf0].flatMap((bits) => nibble(bits | rs))

/** The HD44780's way into four-bit mode from any state; then two lines, no cursor, and clear. */
const START_UP = [
  ...[0x30, 0x30, 0x30, 0x20].map(nibble),
  ...[0x28, 0x0c, 0x06, CLEAR].map((command) => byte(command)),
]

/**
 * An LCD on a PCF8574 I2C backpack. This sends the I2C sysex itself, because johnny-five's LCD
 * busy-waits and sends 28 bytes a character, and firmata-io's I2C calls never free a board.
 */
export class StockLcd {
  readonly #address: number
  readonly #sysex: (bytes: number[]) => void
  readonly #next: Alarm
  #onAnswer: ((answers: boolean) => void) | null = null
  #answers = false
  #startUp: number[][] = []
  #wanted = ' '.repeat(CELLS)
  #shown: string[] = []
  #cursor: number | null = null

  constructor(address: number, clock: Clock, sysex: (bytes: number[]) => void) {
    this.#address = address
    this.#sysex = sysex
    this.#next = new Alarm(clock)
  }

  /** A failed write goes unreported, so only a read can tell whether the LCD is there. */
  find(onAnswer: (answers: boolean) => void): void {
    this.#onAnswer = onAnswer
    this.#sysex([I2C_CONFIG, 0, 0])
    this.#sysex([I2C_REQUEST, this.#address, READ_ONCE, 1, 0])
    this.#next.set(ANSWER_WITHIN_MS, () => this.#settle(false))
  }

  /** Looks for the answer to `find`. If no LCD is there, Firmata sends an error text before its reply. */
  hear(message: Message): void {
    const text = isSysex(message, TEXT) ? String.fromCharCode(...message.filter(Boolean)) : ''
    if (text.includes('Too few bytes')) this.#settle(false)
    else if (isSysex(message, I2C_REPLY) && message[2] === this.#address) this.#settle(true)
  }

  show(lines: LcdText): void {
    const rows = lines.map((line) => line.padEnd(LCD_COLUMNS).slice(0, LCD_COLUMNS))
    this.#wanted = rows.join('').replace(/[^ -}]/g, '?')
    if (this.#answers && !this.#next.isSet) this.#writeNext()
  }

  /** Initializes the LCD again. After one lost half-byte, it shows garbage until this is done. */
  restart(): void {
    if (!this.#answers) return
    this.#startUp = [...START_UP]
    this.#shown = Array<string>(CELLS).fill(' ')
    this.#cursor = null
    if (!this.#next.isSet) this.#writeNext()
  }

  stop(): void {
    if (this.#answers) this.#write(byte(CLEAR))
    this.#next.clear()
    this.#answers = false
    this.#onAnswer = null
  }

  #settle(answers: boolean): void {
    const onAnswer = this.#onAnswer
    if (!onAnswer) return
    this.#onAnswer = null
    this.#answers = answers
    this.#next.clear()
    this.restart()
    onAnswer(answers)
  }

  #writeNext(): void {
    const bytes =
      this.#startUp.shift() ??
      Array.from({ length: BYTES_PER_WRITE }, () => this.#nextChange()).flat()
    if (bytes.length === 0) return
    this.#write(bytes)
    this.#next.set(GAP_MS, () => this.#writeNext())
  }

  /** The bytes for the next character that differs, or for moving the cursor to it. Empty if none does. */
  #nextChange(): number[] {
    const cell = this.#shown.findIndex((shown, index) => shown !== this.#wanted[index])
    if (cell < 0) return []
    const address = Math.floor(cell / LCD_COLUMNS) * ROW_STRIDE + (cell % LCD_COLUMNS)
    if (this.#cursor !== address) {
      this.#cursor = address
      return byte(SET_CURSOR | address)
    }
    this.#cursor++
    this.#shown[cell] = this.#wanted.charAt(cell)
    return byte(this.#wanted.charCodeAt(cell), RS)
  }

  #write(bytes: number[]): void {
    const pairs = bytes.flatMap((each) => [each & 0x7f, each >> 7])
    this.#sysex([I2C_REQUEST, this.#address, WRITE, ...pairs])
  }
}
