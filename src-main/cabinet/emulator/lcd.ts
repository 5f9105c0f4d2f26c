import { LCD_COLUMNS, type LcdText } from '../../protocol/parts'
import type { Chip } from './chip'
import type { I2cDevice } from './i2c'
import type { Pin } from './pins'

const POWER_ON_MS = 40
/** How long the HD44780 is busy after each of the first two instructions of its start-up sequence. */
const WAKING_MS = [4.1, 0.1]
const INSTRUCTION_MS = 0.037
const CLEAR_MS = 1.52
const ROW_BYTES = 40
const SECOND_ROW = 0x40
const SPACE = 0x20
/** Where the usual A00 character ROM departs from ASCII. */
const GLYPHS: Record<number, string> = { 0x5c: '¥', 0x7e: '→', 0x7f: '←', 0xfd: '÷', 0xff: '█' }

/** The levels on an HD44780's inputs, with DB4 to DB7 as `nibble`. */
export interface LcdInputs {
  rs: boolean
  rw: boolean
  e: boolean
  nibble: number
}

/** A 16×2 HD44780 with four data lines wired. It keeps its state when the board resets. */
export class LcdModel {
  /** How many writes came while it was busy. Each is lost. */
  violations = 0
  /** When it last took a byte, in the chip's time. */
  changedMs = 0
  readonly #chip: Pick<Chip, 'nowMs'>
  /** Both rows, end to end. */
  readonly #memory = new Uint8Array(2 * ROW_BYTES).fill(SPACE)
  readonly #wakingMs = [...WAKING_MS]
  #inputs: LcdInputs = { rs: false, rw: false, e: false, nibble: 0 }
  #busyUntilMs = POWER_ON_MS
  #highNibble: number | null = null
  #isFourBit = false
  #hasTwoRows = false
  #isOn = false
  #writesGlyphs = false
  #cursor = 0
  #step = 1

  constructor(chip: Pick<Chip, 'nowMs'>) {
    this.#chip = chip
  }

  get lines(): LcdText {
    const row = (start: number, isShown: boolean) =>
      isShown
        ? Array.from(this.#memory.subarray(start, start + LCD_COLUMNS), glyph).join('')
        : ' '.repeat(LCD_COLUMNS)
    return [row(0, this.#isOn), row(ROW_BYTES, this.#isOn && this.#hasTwoRows)]
  }

  /** The HD44780 latches its inputs when E falls. */
  setInputs(inputs: LcdInputs): void {
    const before = this.#inputs
    this.#inputs = inputs
    if (before.e && !inputs.e) this.#take(before)
  }

  #take({ rs, rw, nibble }: LcdInputs): void {
    const { nowMs } = this.#chip
    if (!rw && nowMs < this.#busyUntilMs) {
      this.violations++
    } else if (this.#isFourBit && this.#highNibble === null) {
      this.#highNibble = nibble
    } else {
      const byte = this.#highNibble === null ? nibble << 4 : (this.#highNibble << 4) | nibble
      this.#highNibble = null
      if (rw) return
      if (rs) this.#write(byte)
      else this.#obey(byte)
      const takesMs = !rs && byte > 0 && byte < 4 ? CLEAR_MS : INSTRUCTION_MS
      this.#busyUntilMs = nowMs + (this.#wakingMs.shift() ?? takesMs)
      this.changedMs = nowMs
    }
  }

  #write(byte: number): void {
    if (this.#writesGlyphs) return
    this.#memory[this.#cursor] = byte
    this.#move(this.#step)
  }

  #move(by: number): void {
    this.#cursor = (this.#cursor + by + this.#memory.length) % this.#memory.length
  }

  /** The highest bit that is set names the instruction. */
  #obey(byte: number): void {
    if (byte & 0x80) {
      this.#moveTo((byte & SECOND_ROW ? ROW_BYTES : 0) + ((byte & 0x3f) % ROW_BYTES))
    } else if (byte & 0x40) {
      this.#writesGlyphs = true
    } else if (byte & 0x20) {
      this.#isFourBit = !(byte & 0x10)
      this.#hasTwoRows = Boolean(byte & 0x08)
    } else if (byte & 0x10) {
      if (!(byte & 0x08)) this.#move(byte & 0x04 ? 1 : -1)
    } else if (byte & 0x08) {
      this.#isOn = Boolean(byte & 0x04)
    } else if (byte & 0x04) {
      this.#step = byte & 0x02 ? 1 : -1
    } else if (byte & 0x02) {
      this.#moveTo(0)
    } else if (byte & 0x01) {
      this.#memory.fill(SPACE)
      this.#step = 1
      this.#moveTo(0)
    }
  }

  #moveTo(cursor: number): void {
    this.#cursor = cursor
    this.#writesGlyphs = false
  }
}

function glyph(code: number): string {
  return GLYPHS[code] ?? (code >= SPACE && code < 0x80 ? String.fromCharCode(code) : '▯')
}

/** A PCF8574 with RS, RW and E on P0 to P2, and the data on P4 to P7. Its pins start high. */
export function backpackFor(lcd: LcdModel): I2cDevice {
  let levels = 0xff
  const write = (byte: number) => {
    levels = byte
    lcd.setInputs({ rs: !!(byte & 1), rw: !!(byte & 2), e: !!(byte & 4), nibble: byte >> 4 })
  }
  write(levels)
  return { write, read: () => levels }
}

/** Wires the LCD straight to the board's pins, with RW tied to ground. */
export function wireInParallel(lcd: LcdModel, rs: Pin, e: Pin, data: Pin[]): void {
  const isHigh = (pin: Pin) => pin.output === 'high'
  const follow = () => {
    const nibble = data.reduce((bits, pin, bit) => bits | (Number(isHigh(pin)) << bit), 0)
    lcd.setInputs({ rs: isHigh(rs), rw: false, e: isHigh(e), nibble })
  }
  for (const pin of [rs, e, ...data]) pin.onChange(follow)
}
