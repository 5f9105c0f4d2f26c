import { PinState } from 'avr8js'
import type { I2cDevice } from './i2c'
import { Pin } from './pins'

/** The addresses of port A's registers. Port B's are each one higher. */
const IODIR = 0x00
const IPOL = 0x02
const GPPU = 0x0c
const GPIO = 0x12
const OLAT = 0x14
const REGISTERS = 0x16

/** An MCP23017, with its registers in pairs and an address that advances, as after a reset. */
export class Expander implements I2cDevice {
  /** GPA0 to GPA7, then GPB0 to GPB7. */
  readonly pins = Array.from({ length: 16 }, () => new Pin())
  readonly #registers = new DataView(new ArrayBuffer(REGISTERS))
  #pointer = 0
  #expectsPointer = false

  reset(): void {
    new Uint8Array(this.#registers.buffer).fill(0)
    this.#registers.setUint16(IODIR, 0xffff)
    this.#drivePins()
  }

  begin(): void {
    this.#expectsPointer = true
  }

  write(byte: number): void {
    if (this.#expectsPointer) {
      this.#expectsPointer = false
      this.#pointer = byte % REGISTERS
      return
    }
    const register = this.#advance()
    this.#registers.setUint8((register & ~1) === GPIO ? register - GPIO + OLAT : register, byte)
    this.#drivePins()
  }

  read(): number {
    const levels = this.pins.reduce((bits, pin, bit) => bits | (Number(pin.readsHigh) << bit), 0)
    this.#registers.setUint16(GPIO, levels ^ (this.#pair(IPOL) & this.#pair(IODIR)), true)
    return this.#registers.getUint8(this.#advance())
  }

  #advance(): number {
    const register = this.#pointer
    this.#pointer = (register + 1) % REGISTERS
    return register
  }

  #pair(register: number): number {
    return this.#registers.getUint16(register, true)
  }

  #drivePins(): void {
    const has = (register: number, bit: number) => (this.#pair(register) >> bit) & 1
    for (const [bit, pin] of this.pins.entries()) {
      if (has(IODIR, bit)) pin.drive(has(GPPU, bit) ? PinState.InputPullUp : PinState.Input)
      else pin.drive(has(OLAT, bit) ? PinState.High : PinState.Low)
    }
  }
}
