import type { Button } from '../../../src-main/protocol/parts'

/** Each player's three letters, for the three choices. */
export const CHOICE_KEYS: Record<Button, string>[] = [
  { 1: 'a', 2: 's', 3: 'd' },
  { 1: 'j', 2: 'k', 3: 'l' },
]

/** The numpad is the right player's, and every other key the left player's. */
export function typistOf({ code }: KeyboardEvent): number {
  return code.startsWith('Numpad') ? 1 : 0
}
