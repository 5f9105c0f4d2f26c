import { DIGITS, type Digit } from '../../../src-main/protocol/parts'

/** A key of the arcade's, or one that only screens use: `space`, `escape` or a lower-case letter. */
export type Stroke = string

type KeyFacts = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey'>

const NAMED: Record<string, Stroke> = {
  Enter: 'enter',
  Backspace: 'back',
  Escape: 'escape',
  ' ': 'space',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
}

/** The zeros of ASCII, full-width, Arabic-Indic and Eastern Arabic-Indic digits. */
const ZEROS = [0x30, 0xff10, 0x660, 0x6f0]

export function digitsIn(text: string): Digit[] {
  return Array.from(text).flatMap((character) =>
    ZEROS.flatMap((zero) => DIGITS[character.charCodeAt(0) - zero] ?? []),
  )
}

/**
 * Null for Ctrl, Alt and Meta shortcuts, which belong to the browser, and for keys not used here.
 */
export function readStroke({ key, code, ctrlKey, altKey, metaKey }: KeyFacts): Stroke | null {
  if (ctrlKey || altKey || metaKey) return null
  // The numpad has no Backspace of its own.
  if (code === 'NumpadSubtract') return 'back'
  const typed = key.length === 1 ? digitsIn(key)[0] : undefined
  // The physical key is read too, for AZERTY without Shift and the numpad without NumLock.
  const placed = /^(Digit|Numpad)\d$/.test(code) ? digitsIn(code)[0] : undefined
  const letter = /^[a-z]$/i.test(key) ? key : /^Key([A-Z])$/.exec(code)?.[1]
  return typed ?? placed ?? NAMED[key] ?? letter?.toLowerCase() ?? null
}
