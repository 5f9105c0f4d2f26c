import type { CPU } from 'avr8js'
import { BAUD } from '../serial/line'
import type { Chip } from './chip'
import { byteAt, setFlag, type Interrupt, type Model } from './models'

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

/** A start bit, eight of data and a stop bit. */
export const BITS_PER_BYTE = 10

const U2X = 0x02
const RXEN = 0x10
const TXEN = 0x08
/** How many received bytes the chip holds: two in its buffer, and one in the shift register. */
const MOST_UNREAD = 3

/**
 * The chip's end of the serial line, always 8N1. avr8js's own drops a received byte if a control
 * register is written before it is read, which the Arduino core does whenever it sends.
 */
export class Usart {
  readonly #cpu: CPU
  readonly #config: Model['usart']
  readonly #onSent: (byte: number) => void
  readonly #received: Interrupt
  readonly #sent: Interrupt
  readonly #hasRoom: Interrupt
  readonly #unread: number[] = []
  /** The byte on the wire, then the one that waits. */
  readonly #unsent: number[] = []

  constructor(cpu: CPU, config: Model['usart'], onSent: (byte: number) => void) {
    const { UCSRA, UCSRB, UDR } = config
    const interrupt = (address: number, mask: number, constant: boolean): Interrupt => ({
      address,
      flagRegister: UCSRA,
      flagMask: mask,
      enableRegister: UCSRB,
      enableMask: mask,
      constant,
    })
    this.#cpu = cpu
    this.#config = config
    this.#onSent = onSent
    this.#received = interrupt(config.rxCompleteInterrupt, 0x80, true)
    this.#sent = interrupt(config.txCompleteInterrupt, 0x40, false)
    this.#hasRoom = interrupt(config.dataRegisterEmptyInterrupt, 0x20, true)
    this.#showFlags()

    cpu.writeHooks[UCSRA] = (value, before) => {
      cpu.data[UCSRA] = (before & ~U2X) | (value & U2X)
      cpu.clearInterruptByFlag(this.#sent, value)
      return true
    }
    cpu.writeHooks[UCSRB] = (value) => {
      cpu.data[UCSRB] = value
      if (!(value & RXEN)) this.#unread.length = 0
      this.#showFlags()
      for (const each of [this.#received, this.#sent, this.#hasRoom]) {
        cpu.updateInterruptEnable(each, value)
      }
      return true
    }
    cpu.readHooks[UDR] = () => {
      const byte = this.#unread.shift() ?? 0
      this.#showFlags()
      return byte
    }
    cpu.writeHooks[UDR] = (byte) => {
      if (!(byteAt(cpu, UCSRB) & TXEN) || this.#unsent.length > 1) return true
      if (this.#unsent.push(byte) === 1) this.#sendNext()
      this.#showFlags()
      return true
    }
  }

  get cyclesPerBit(): number {
    const { UCSRA, UBRRL } = this.#config
    const divider = this.#cpu.dataView.getUint16(UBRRL, true) + 1
    return divider * (byteAt(this.#cpu, UCSRA) & U2X ? 8 : 16)
  }

  receive(byte: number): void {
    if (!(byteAt(this.#cpu, this.#config.UCSRB) & RXEN)) return
    if (this.#unread.length < MOST_UNREAD) this.#unread.push(byte)
    this.#showFlags()
  }

  #sendNext(): void {
    this.#cpu.addClockEvent(() => {
      this.#onSent(this.#unsent.shift() ?? 0)
      if (this.#unsent.length > 0) this.#sendNext()
      else this.#cpu.setInterruptFlag(this.#sent)
      this.#showFlags()
    }, this.cyclesPerBit * BITS_PER_BYTE)
  }

  #showFlags(): void {
    setFlag(this.#cpu, this.#received, this.#unread.length > 0)
    setFlag(this.#cpu, this.#hasRoom, this.#unsent.length < 2)
  }
}
