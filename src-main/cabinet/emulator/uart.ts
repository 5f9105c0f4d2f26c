import { AVRUSART } from 'avr8js'
import { BAUD } from '../line'
import type { Chip } from './chip'

/** A start bit, eight of data and a stop bit. */
const BYTE_MS = (10 * 1000) / BAUD

/** The host's end of the chip's serial line. Bytes take as long as they do on the wire. */
export class Uart {
  readonly #chip: Chip
  #usart: AVRUSART | null = null
  #wireFreeMs = 0
  #received: number[] = []

  constructor(chip: Chip) {
    this.#chip = chip
    chip.attach((cpu) => {
      this.#usart = new AVRUSART(cpu, chip.model.usart, chip.model.hz)
      this.#usart.onByteTransmit = (byte) => {
        chip.at(chip.nowMs + BYTE_MS, () => this.#received.push(byte))
      }
    })
  }

  /** As on a real line, what comes while the chip is not listening is lost. */
  write(bytes: Uint8Array): void {
    for (const byte of bytes) {
      this.#wireFreeMs = Math.max(this.#wireFreeMs, this.#chip.nowMs) + BYTE_MS
      this.#chip.at(this.#wireFreeMs, () => this.#usart?.writeByte(byte, true))
    }
  }

  /** All that has arrived from the chip since the last call. */
  read(): Uint8Array {
    return Uint8Array.from(this.#received.splice(0))
  }
}
