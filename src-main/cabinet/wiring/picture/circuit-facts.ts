import type { InputWiring, Wiring } from '../../../protocol/wiring'
import { expanderPin, pinUses } from '../../../protocol/wiring-pins'

/** What the picture and the parts list must agree on. */
export const OHMS = { led: '220 Ω', buzzer: '220 Ω', pull: '10 kΩ', input: '4.7 kΩ', bus: '4.7 kΩ' }
export const MOTOR_RAIL = 'MOTOR +'
export const MOTORS_PER_DRIVER = 4

export function expanderAddresses(wiring: Wiring): number[] {
  const addresses = pinUses(wiring).flatMap(({ pin }) => expanderPin(pin)?.address ?? [])
  return [...new Set(addresses)].sort()
}

/** Where a resistor must hold an open contact's pin, unless the chip's own pull-up does. */
export function restingRail({ active, pullUp }: InputWiring): 'GND' | '5V' | null {
  if (active === 'high') return 'GND'
  return pullUp ? null : '5V'
}
