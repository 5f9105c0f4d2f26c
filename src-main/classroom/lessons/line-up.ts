import { FORMATS } from './formats'
import type { Standing } from './formats/format'
import {
  boutOf,
  goesOf,
  goOf,
  isTurnOf,
  partOf,
  presentOf,
  type Bout,
  type Part,
  type Sitting,
} from './lesson'

export function standingOf(sitting: Sitting, part: Part = partOf(sitting.lesson)): Standing {
  const queue = presentOf(sitting).filter((id) => !part.skipped.includes(id))
  return { part, queue, goes: goesOf(sitting, part) }
}

export function nextBout(standing: Standing): Bout | null {
  return FORMATS[standing.part.format].bouts?.next(standing) ?? null
}

/** The bout of that match, if it is the lesson's, and those to come if nothing changes. */
export function lineUp(sitting: Sitting, matchId: string | undefined, count: number): Bout[] {
  let standing = standingOf(sitting)
  const played = sitting.turns.filter((turn) => turn.matchId === matchId && !turn.voided)
  const bouts: Bout[] = []
  let bout = boutOf(standing.part, matchId) ?? nextBout(standing)
  while (bout && bouts.push(bout) < count) {
    const current = bout
    const isFirst = bouts.length === 1
    const toCome = current.seats
      .filter((seat) => !(isFirst && played.some((turn) => isTurnOf(seat, turn))))
      .map((seat) => goOf(current, seat, null))
    standing = { ...standing, goes: [...standing.goes, ...toCome] }
    bout = nextBout(standing)
  }
  return bouts
}
