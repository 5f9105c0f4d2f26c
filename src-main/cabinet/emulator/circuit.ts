import type { Wiring } from '../../protocol/wiring'
import { ButtonModel } from './button'
import { Chip } from './chip'
import { LedModel } from './led'
import type { Model } from './model'
import { attachPins, type Pin } from './pins'
import { Uart } from './uart'

/** An emulated board with the parts of a wiring on its pins. */
export interface Circuit {
  chip: Chip
  uart: Uart
  pin: (name: string) => Pin
  buttons: ButtonModel[]
  leds: LedModel[]
}

export function buildCircuit(model: Model, hex: string, wiring: Wiring): Circuit {
  const chip = new Chip(model, hex)
  const pin = attachPins(chip)
  return {
    chip,
    pin,
    uart: new Uart(chip),
    buttons: (wiring.buttons ?? []).map((each) => new ButtonModel(chip, pin(each.pin), each)),
    leds: (wiring.leds ?? []).map((each) => new LedModel(chip, pin(each.pin), each)),
  }
}
