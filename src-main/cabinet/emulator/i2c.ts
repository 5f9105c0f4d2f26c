import type { Chip } from './chip'
import { Twi } from './twi'

export interface I2cDevice {
  /** It has been addressed. */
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
