import { AVRIOPort, PinState } from 'avr8js'
import type { Chip } from './chip'

export type Level = 'low' | 'high'

/** One of the board's pins, as the parts wired to it see it. */
export class Pin {
  readonly #listeners: (() => void)[] = []
  #state = PinState.Input
  #held: Level | null = null
  #setInput: (high: boolean) => void = () => undefined

  /** The level to which the chip drives it; null while it is an input. */
  get output(): Level | null {
    if (this.#state === PinState.High) return 'high'
    return this.#state === PinState.Low ? 'low' : null
  }

  get isPulledUp(): boolean {
    return this.#state === PinState.InputPullUp
  }

  /** Ties it to a level from outside, or lets go. A pin that floats reads low. */
  hold(level: Level | null): void {
    this.#held = level
    this.#setInput(level === null ? this.isPulledUp : level === 'high')
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener)
  }

  connect(port: AVRIOPort, bit: number): void {
    const follow = () => {
      const before = this.#state
      this.#state = port.pinState(bit)
      // avr8js applies no pull-ups by itself.
      this.hold(this.#held)
      if (this.#state !== before) for (const listener of this.#listeners) listener()
    }
    this.#setInput = (high) => port.setPin(bit, high)
    port.addListener(follow)
    follow()
  }
}

/** Gives the chip its ports. Returns the way to a pin by its name on the board. */
export function attachPins(chip: Chip): (name: string) => Pin {
  const pins = new Map<string, Pin>()
  for (const { config, pins: names } of chip.model.ports) {
    const byBit = names.map((name) => {
      const pin = new Pin()
      pins.set(name, pin)
      return pin
    })
    chip.attach((cpu) => {
      const port = new AVRIOPort(cpu, config)
      for (const [bit, pin] of byBit.entries()) pin.connect(port, bit)
    })
  }
  return (name) => {
    const pin = pins.get(name)
    if (!pin) throw new RangeError(`The emulated board has no pin ${name}.`)
    return pin
  }
}
