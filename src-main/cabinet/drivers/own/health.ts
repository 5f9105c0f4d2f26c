import type { Part } from '../../../protocol/parts'
import { problem, type Problem } from '../../../protocol/refusals'
import type { Wiring } from '../../../protocol/wiring'
import { expanderPin, partsOf } from '../../../protocol/wiring-pins'
import { phrase, type Phrase } from '../../../protocol/words'
import type { Flag } from './from-board'

const I2C_PARTS = ['motors', 'switches', 'lcd'] as const

export interface Health {
  wired: Part[]
  problem: Problem | null
}

/** Which of a wiring's parts work, by the flags of the board's status. */
export function healthOf(wiring: Wiring, flags: Flag[]): Health {
  const isStuck = flags.includes('bus-stuck')
  const missing = I2C_PARTS.filter((part) => wiring[part] && flags.includes(`${part}-missing`))
  const down: Part[] = isStuck ? [...missing, 'motors'] : missing
  const wired = partsOf(wiring).filter((part) => !down.includes(part))
  if (isStuck) return { wired, problem: problem('bus-stuck') }
  if (missing.length === 0) return { wired, problem: null }
  const parts = missing
    .map((part) =>
      phrase('problems.phrases.i2cPart', { part, addresses: addressesOf(wiring, part) }),
    )
    .reduce((first, second) => phrase('problems.phrases.orFrom', { first, second }))
  return { wired, problem: problem('part-missing', { parts }) }
}

function addressesOf(wiring: Wiring, part: 'motors' | 'switches' | 'lcd'): string | Phrase {
  if (part === 'lcd') return wiring.lcd && 'i2c' in wiring.lcd ? wiring.lcd.i2c : ''
  const onExpanders = (wiring[part]?.pins ?? []).filter((pin) => expanderPin(pin))
  return [...new Set(onExpanders.map((pin) => pin.replace(/:.*/, '')))].reduce<string | Phrase>(
    (first, second) => (first ? phrase('problems.phrases.and', { first, second }) : second),
    '',
  )
}
