import { twiConfig, type CPU } from 'avr8js'
import type { Chip } from './chip'
import { byteAt, type Interrupt } from './models'

export interface I2cDevice {
  /** Called when the master addresses this device. */
  begin?(): void
  write(byte: number): void
  read(): number
}

/** The chip's I2C bus, and the faults that it can have. */
export class I2cBus {
  readonly #devices = new Map<number, I2cDevice>()
  readonly #unplugged = new Set<number>()
  #isStuck = false
  #twi: Twi | null = null

  constructor(chip: Chip) {
    chip.attach((cpu) => {
      this.#twi = new Twi(cpu, chip.model.twiVector, {
        isStuck: () => this.#isStuck,
        deviceAt: (address) =>
          this.#unplugged.has(address) ? undefined : this.#devices.get(address),
      })
    })
  }

  add(address: number, device: I2cDevice): void {
    this.#devices.set(address, device)
  }

  /** Holds a line low, so that no transfer finishes, or lets it go. */
  stick(isStuck: boolean): void {
    this.#isStuck = isStuck
    this.#twi?.resume()
  }

  /** Takes a device off the bus. It keeps its power, and so its outputs. */
  unplug(address: number): void {
    this.#unplugged.add(address)
  }

  plug(address: number): void {
    this.#unplugged.delete(address)
  }
}

const { TWBR, TWSR, TWDR, TWCR } = twiConfig
const TWINT = 0x80
const TWEA = 0x40
const TWSTA = 0x20
const TWSTO = 0x10
const TWEN = 0x04
const TWIE = 0x01
const PRESCALER = 0x03

/** Status codes. Where there is an acknowledgement, the lack of one adds `NACK`. */
const IDLE = 0xf8
const STARTED = 0x08
const RESTARTED = 0x10
const WRITING = 0x18
const WROTE = 0x28
const READING = 0x40
const READ = 0x50
const NACK = 0x08

interface Wires {
  isStuck(): boolean
  deviceAt(address: number): I2cDevice | undefined
}

/**
 * The chip's I2C master, at the bit rate that it was given. avr8js's own takes no time, and cannot
 * be turned off in the middle of a transfer, which is how a program gets free of a stuck bus.
 */
export class Twi {
  readonly #cpu: CPU
  readonly #wires: Wires
  readonly #done: Interrupt
  #state: 'idle' | 'clocking' | 'held' = 'idle'
  #status = IDLE
  #address = 0

  constructor(cpu: CPU, vector: number, wires: Wires) {
    this.#cpu = cpu
    this.#wires = wires
    this.#done = {
      address: vector,
      flagRegister: TWCR,
      flagMask: TWINT,
      enableRegister: TWCR,
      enableMask: TWIE,
      constant: true,
    }
    cpu.readHooks[TWSR] = () => this.#status | (byteAt(cpu, TWSR) & PRESCALER)
    cpu.writeHooks[TWCR] = (value, before) => {
      cpu.data[TWCR] = (value & ~TWINT) | (before & TWINT)
      cpu.clearInterruptByFlag(this.#done, value)
      cpu.updateInterruptEnable(this.#done, value)
      if (!(value & TWEN)) this.#turnOff()
      else if (value & TWINT && this.#state === 'idle') this.#clock()
      return true
    }
  }

  /** Carries on with a transfer that a stuck bus held up. */
  resume(): void {
    if (this.#state === 'held') this.#clock()
  }

  #turnOff(): void {
    this.#cpu.clearClockEvent(this.#finish)
    this.#cpu.clearInterrupt(this.#done)
    this.#state = 'idle'
    this.#status = IDLE
  }

  #clock(): void {
    const cpu = this.#cpu
    const isByte = !(byteAt(cpu, TWCR) & (TWSTA | TWSTO))
    if (isByte && this.#status === IDLE) return
    const cyclesPerBit = 16 + 2 * byteAt(cpu, TWBR) * 4 ** (byteAt(cpu, TWSR) & PRESCALER)
    this.#state = 'clocking'
    cpu.addClockEvent(this.#finish, cyclesPerBit * (isByte ? 9 : 1))
  }

  readonly #finish = (): void => {
    const control = byteAt(this.#cpu, TWCR)
    this.#state = this.#wires.isStuck() ? 'held' : 'idle'
    if (this.#state === 'held') return
    if (control & TWSTO) {
      this.#cpu.data[TWCR] = control & ~TWSTO
      this.#status = IDLE
      return
    }
    if (control & TWSTA) this.#status = this.#status === IDLE ? STARTED : RESTARTED
    else this.#status = this.#transfer(Boolean(control & TWEA))
    this.#cpu.setInterruptFlag(this.#done)
  }

  /** Moves one byte, and returns the new status. */
  #transfer(acknowledges: boolean): number {
    const byte = byteAt(this.#cpu, TWDR)
    const isAddress = this.#status === STARTED || this.#status === RESTARTED
    if (isAddress) this.#address = byte >> 1
    const device = this.#wires.deviceAt(this.#address)
    if (isAddress) {
      device?.begin?.()
      return (byte & 1 ? READING : WRITING) + (device ? 0 : NACK)
    }
    if (this.#status < READING) {
      device?.write(byte)
      return WROTE + (device ? 0 : NACK)
    }
    this.#cpu.data[TWDR] = device?.read() ?? 0xff
    return READ + (acknowledges ? 0 : NACK)
  }
}
