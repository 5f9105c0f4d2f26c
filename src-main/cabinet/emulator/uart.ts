import { BAUD } from '../serial/line'
import type { Chip } from './chip'
import { BITS_PER_BYTE, Usart } from './usart'

/** How far the two ends' rates may differ. */
const BAUD_TOLERANCE = 0.04

/** The host's end of the chip's serial line. Bytes take as long as they do on the wire. */
export class Uart {
  baud = BAUD
  readonly #chip: Chip
  #usart: Usart | null = null
  #wireFreeMs = 0
  #received: number[] = []

  constructor(chip: Chip) {
    this.#chip = chip
    chip.attach((cpu) => {
      this.#usart = new Usart(cpu, chip.model.usart, (byte) => {
        const heard = hear(byte, this.#chipBaud / this.baud)
        if (heard !== null) this.#received.push(heard)
      })
    })
  }

  /** As on a real line, what comes while the chip is not listening is lost. */
  write(bytes: Uint8Array): void {
    const { baud } = this
    for (const byte of bytes) {
      this.#wireFreeMs =
        Math.max(this.#wireFreeMs, this.#chip.nowMs) + (BITS_PER_BYTE * 1000) / baud
      this.#chip.at(this.#wireFreeMs, () => {
        const heard = hear(byte, baud / this.#chipBaud)
        if (heard !== null) this.#usart?.receive(heard)
      })
    }
  }

  /** All that has arrived from the chip since the last call. */
  read(): Uint8Array {
    return Uint8Array.from(this.#received.splice(0))
  }

  get #chipBaud(): number {
    return this.#chip.hz / (this.#usart?.cyclesPerBit ?? 1)
  }
}

/** What a receiver makes of a byte sent at `speed` times its own rate; null if nothing. */
function hear(byte: number, speed: number): number | null {
  if (Math.abs(speed - 1) <= BAUD_TOLERANCE) return byte
  let heard = 0
  for (let bit = 0; bit < 8; bit++) {
    const sentBit = Math.floor((bit + 1.5) * speed) - 1
    if (sentBit > 7 || (sentBit >= 0 && (byte >> sentBit) & 1)) heard |= 1 << bit
  }
  return heard === byte ? null : heard
}
