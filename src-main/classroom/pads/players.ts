import { isRude } from '../../arcade/scores/rude-names'
import type { Pupil } from '../../games/game'
import { MAX_TYPED_NAME_LENGTH } from '../../protocol/pads'
import type { Refusal } from '../../protocol/replies'
import { nameKey } from '../classes/operations'

/** Who is at a pad. A seat in a race goes with the key, whichever pad holds it. */
export interface Player {
  key: string
  name: string
  /** Null for a guest. */
  pupil: Pupil | null
}

export function pupilPlayer(pupil: Pupil): Player {
  return { key: `pupil:${pupil.id}`, name: pupil.name, pupil }
}

/** A name from the class list is that pupil, even when it is typed. */
export async function typedPlayer(typed: string, pupils: Pupil[]): Promise<Player | Refusal> {
  const name = typed
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{C}\p{Default_Ignorable_Code_Point}]/gu, '')
    .trim()
  const pupil = pupils.find((each) => nameKey(each.name) === nameKey(name))
  if (pupil) return pupilPlayer(pupil)
  if (!/[\p{L}\p{N}]/u.test(name)) return { code: 'name-blank', reason: 'Type your name first.' }
  if (Array.from(name).length > MAX_TYPED_NAME_LENGTH) {
    const reason = `That name is too long. Use at most ${MAX_TYPED_NAME_LENGTH} letters.`
    return { code: 'name-too-long', reason }
  }
  if (await isRude(name)) {
    return { code: 'name-rude', reason: 'That name cannot be used. Choose another.' }
  }
  return { key: `guest:${nameKey(name)}`, name, pupil: null }
}
