import { usablePins } from '../protocol/pins'
import { BOARD_MODELS, type BoardModel } from '../protocol/wiring'
import { WiringError } from './wiring'

const PIN_FIELDS = ['pin', 'pins', 'rows', 'columns', 'enable', 'rs', 'e', 'data', 'i2c']
const WORD_FIELDS = ['board', 'active']
/** No field lies deeper than `buttons.0.pin`. */
const MAX_DEPTH = 3

/** The data in a wiring file's text, with its pins spelled as the schema wants them. */
export function readWiringText(text: string): unknown {
  if (!text.trim()) throw new WiringError('The file is empty. Start from one of the examples.')
  const data = parseJson(text)
  refuseRepeatedFields(text)
  const named = (data as { board?: unknown } | null)?.board
  const board = BOARD_MODELS.find((model) => model === String(named).trim().toLowerCase())

  const tidy = (value: unknown, field: string, depth: number): unknown => {
    if (depth > MAX_DEPTH || value === null) return value
    if (Array.isArray(value)) return value.map((each) => tidy(each, field, depth + 1))
    if (typeof value === 'object') {
      return Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, tidy(each, key, depth + 1)]),
      )
    }
    if (typeof value !== 'string' && typeof value !== 'number') return value
    if (PIN_FIELDS.includes(field)) return spellPin(String(value), board)
    return WORD_FIELDS.includes(field) ? String(value).trim().toLowerCase() : value
  }
  return tidy(data, '', 0)
}

/** A bare number means what it does in a sketch. */
function spellPin(typed: string, board?: BoardModel): string {
  const name = typed.trim().toUpperCase().replace(/^0X/, '0x')
  if (!/^\d{1,2}$/.test(name)) return name
  const number = Number(name)
  const [onUno, onMega] = [usablePins('uno')[number - 2], usablePins('mega')[number - 2]]
  if (!board && onUno && onUno !== onMega) {
    throw new WiringError(
      `Pin ${number} is ${onUno} on an Uno but ${onMega} on a Mega. Write the one that you mean.`,
    )
  }
  return usablePins(board ?? 'mega')[number - 2] ?? `D${number}`
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw new WiringError(
      `This is not JSON, from line ${lineAt(text, soundLength(text))}. Look there for a missing or extra comma or bracket, a comment, or quotes other than plain double ones.`,
    )
  }
}

/** How much of a text could be the start of JSON. JSON.parse does not always say. */
function soundLength(text: string): number {
  const isSound = (length: number): boolean => {
    try {
      JSON.parse(text.slice(0, length))
      return true
    } catch (error) {
      const position = /JSON at position (\d+)/.exec(String(error))?.[1]
      return position ? Number(position) >= length : String(error).includes('end of JSON input')
    }
  }
  let [sound, unsound] = [0, text.trimEnd().length + 1]
  while (unsound - sound > 1) {
    const middle = (sound + unsound) >> 1
    if (isSound(middle)) sound = middle
    else unsound = middle
  }
  return sound
}

/** JSON.parse would keep the last, and the pins of the first would silently do nothing. */
function refuseRepeatedFields(json: string): void {
  const open: Set<string>[] = []
  for (const { 0: token, 1: field, 2: colon, index } of json.matchAll(
    /("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g,
  )) {
    if (token === '{') open.push(new Set())
    if (token === '}') open.pop()
    if (!field || !colon) continue
    if (open.at(-1)?.has(field)) {
      const place = `line ${lineAt(json, index)}`
      throw new WiringError(`${field.slice(0, 40)} is given again on ${place}. Keep one of them.`)
    }
    open.at(-1)?.add(field)
  }
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split(/\r\n?|\n/).length
}
