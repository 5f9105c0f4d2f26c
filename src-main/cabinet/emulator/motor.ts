import type { Chip } from './chip'
import type { Pin } from './pins'

/** A motor behind a driver, whose inputs are held low by resistors while nothing drives them. */
export class MotorModel {
  isTurning = false
  /** When it last started or stopped, in the chip's time. */
  changedMs = 0
  onChange: (() => void) | null = null

  constructor(chip: Chip, pin: Pin, enable?: Pin) {
    const inputs = enable ? [pin, enable] : [pin]
    const follow = () => {
      if (this.isTurning === inputs.every((input) => input.output === 'high')) return
      this.isTurning = !this.isTurning
      this.changedMs = chip.nowMs
      this.onChange?.()
    }
    for (const input of inputs) input.onChange(follow)
  }
}
