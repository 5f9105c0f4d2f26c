import {
  BLOCKS,
  BUTTONS,
  type Block,
  type Button,
  type Key,
  type Part,
} from '../../../protocol/parts'
import { problem, type Problem } from '../../../protocol/refusals'
import type { Wiring } from '../../../protocol/wiring'
import { expanderPin, partsOf } from '../../../protocol/wiring-pins'
import { phrase, type Phrase } from '../../../protocol/words'
import { fromSevens, type Frame } from './frames'

const KEYPAD: Key[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'back', '0', 'enter']

const FLAGS = [
  'wired',
  'silenced',
  'bus-stuck',
  'switches-missing',
  'motors-missing',
  'lcd-missing',
] as const
export type Flag = (typeof FLAGS)[number]

export interface Status {
  type: 'status'
  pollSerial: number
  boardUs: number
  /** How many of our messages it has had, modulo 128. */
  messageCount: number
  flags: Flag[]
  buttonsDown: Button[]
  keysDown: Key[]
  closed: Block[]
  /** The CRC of the wiring message that the board is using. */
  wiringCrc: number
}

export type Stamped = { serial: number; boardUs: number } & (
  { type: 'press'; buttons: Button[] } | { type: 'key'; key: Key } | { type: 'lit'; led: Button }
)

export type Report =
  | Status
  | Stamped
  | { type: 'switches'; closed: Block[] }
  | { type: 'levels'; isHigh: (index: number) => boolean }

export const STATUS_BYTES = 18

/** Null for a message that we do not know. Bytes past the known fields are left for later versions. */
export function fromBoard({ type, body }: Frame): Report | null {
  const number = (at: number, byteCount = 1): number => fromSevens(body.slice(at, at + byteCount))
  const stamp = { serial: number(0), boardUs: number(2, 5) }
  const key = KEYPAD[number(1)]
  const led = BUTTONS[number(1)]
  switch (type) {
    case 0x41:
      return {
        type: 'status',
        pollSerial: number(0),
        boardUs: number(1, 5),
        messageCount: number(6),
        flags: chosen(FLAGS, number(7)),
        buttonsDown: chosen(BUTTONS, number(8)),
        keysDown: chosen(KEYPAD, number(9, 2)),
        closed: chosen(BLOCKS, number(11, 2)),
        wiringCrc: number(15, 3),
      }
    case 0x42:
      return { type: 'press', buttons: chosen(BUTTONS, number(1)), ...stamp }
    case 0x43:
      return key ? { type: 'key', key, ...stamp } : null
    case 0x44:
      return led ? { type: 'lit', led, ...stamp } : null
    case 0x45:
      return { type: 'switches', closed: chosen(BLOCKS, number(0, 2)) }
    case 0x46:
      return {
        type: 'levels',
        isHigh: (index) => ((number(Math.floor(index / 7)) >> (index % 7)) & 1) === 1,
      }
    default:
      return null
  }
}

function chosen<Item>(items: readonly Item[], mask: number): Item[] {
  return items.filter((_, index) => (mask >> index) & 1)
}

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
