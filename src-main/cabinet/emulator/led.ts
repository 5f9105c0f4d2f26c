import type { OutputWiring } from '../../protocol/wiring'
import type { Chip } from './chip'
import type { Pin } from './pins'

export class LedModel {
  isLit = false
  /** When it last went on or off, in the chip's time. */
  changedMs = 0
  onChange: (() => void) | null = null

  constructor(chip: Chip, pin: Pin, { active }: OutputWiring) {
    pin.onChange(() => {
      if (this.isLit === (pin.output === active)) return
      this.isLit = !this.isLit
      this.changedMs = chip.nowMs
      this.onChange?.()
    })
  }
}
