import type { Part } from '../../../protocol/parts'
import type { Problem } from '../../../protocol/refusals'
import type { Wiring } from '../../../protocol/wiring'
import { expanderPin, partsOf } from '../../../protocol/wiring-pins'
import type { Flag } from './from-board'

const I2C_PARTS = [
  { part: 'motors', flag: 'motors-missing', name: "the motors' expander" },
  { part: 'switches', flag: 'switches-missing', name: "the switches' expander" },
  { part: 'lcd', flag: 'lcd-missing', name: 'the LCD' },
] as const

const BUS_STUCK: Problem = {
  code: 'bus-stuck',
  message:
    'The I2C bus is stuck, so the motors are held off. Look for a short circuit on SDA or SCL; it recovers by itself.',
}

export interface Health {
  wired: Part[]
  problem: Problem | null
}

/** Which of a wiring's parts work, by the flags of the board's status. */
export function healthOf(wiring: Wiring, flags: Flag[]): Health {
  const isStuck = flags.includes('bus-stuck')
  const missing = I2C_PARTS.filter(({ part, flag }) => wiring[part] && flags.includes(flag))
  const wired = partsOf(wiring).filter(
    (part) => !missing.some((each) => each.part === part) && !(isStuck && part === 'motors'),
  )
  if (isStuck || missing.length === 0) return { wired, problem: isStuck ? BUS_STUCK : null }
  const names = missing.map(({ part, name }) => `${name} at ${addressesOf(wiring, part)}`)
  const message = `There is no answer from ${names.join(', or from ')}. Check its power, SDA, SCL and address, or choose a wiring without it.`
  return { wired, problem: { code: 'part-missing', message } }
}

function addressesOf(wiring: Wiring, part: 'motors' | 'switches' | 'lcd'): string {
  if (part === 'lcd') return wiring.lcd && 'i2c' in wiring.lcd ? wiring.lcd.i2c : ''
  const onExpanders = (wiring[part]?.pins ?? []).filter((pin) => expanderPin(pin))
  return [...new Set(onExpanders.map((pin) => pin.split(':')[0]))].join(' and ')
}
