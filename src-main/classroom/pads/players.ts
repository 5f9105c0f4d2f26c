import { isRude } from '../../arcade/scores/rude-names'
import type { Pupil } from '../../games/game'
import { MAX_TYPED_NAME_LENGTH } from '../../protocol/pads'
import { refusal, type Refusal } from '../../protocol/refusals'
import { nameKey } from '../classes/operations'

/** The person at a pad. A race knows them by `key`, so they keep their score if they change pads. */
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
  if (!/[\p{L}\p{N}]/u.test(name)) return refusal('name-blank')
  if (Array.from(name).length > MAX_TYPED_NAME_LENGTH) {
    return refusal('name-too-long', { most: MAX_TYPED_NAME_LENGTH })
  }
  if (await isRude(name)) {
    return refusal('name-rude')
  }
  return { key: `guest:${nameKey(name)}`, name, pupil: null }
}
