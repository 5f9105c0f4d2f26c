import type { InputWiring, Wiring } from '../../../protocol/wiring'
import { expanderPin, pinUses } from '../../../protocol/wiring-pins'

/** Resistor values, shared by the picture and the parts list. */
export const OHMS = { led: '220 Ω', buzzer: '220 Ω', pull: '10 kΩ', input: '4.7 kΩ', bus: '4.7 kΩ' }
export const MOTOR_RAIL = 'MOTOR +'
export const MOTORS_PER_DRIVER = 4

export function expanderAddresses(wiring: Wiring): number[] {
  const addresses = pinUses(wiring).flatMap(({ pin }) => expanderPin(pin)?.address ?? [])
  return [...new Set(addresses)].sort()
}

/** The rail to which a resistor must pull a contact's pin. Null if the chip's own pull-up does that. */
export function restingRail({ active, pullUp }: InputWiring): 'GND' | '5V' | null {
  if (active === 'high') return 'GND'
  return pullUp ? null : '5V'
}
