import type { CPU } from 'avr8js'
import { byteAt, type Interrupt, setFlag } from './interrupt'
import type { Model } from './model'

/** A start bit, eight of data and a stop bit. */
export const BITS_PER_BYTE = 10

const U2X = 0x02
const RXEN = 0x10
const TXEN = 0x08
/** Two in the buffer, and one in the shift register. */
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
