import type { RaceView } from '../../../src-main/protocol/pads'
import { t } from '../../ui/words'

/** At one right answer in this time, a side gets about two thirds of the way. */
const PAR_ANSWER_MS = 5000

export interface Lane {
  name: string
  score: number
  goal: number | null
  /** How far along the wire, from 0 to 1. */
  share: number
}

/**
 * Sides have no goal but the clock, so their steps shorten as they go: nobody runs out of wire or
 * slips back, and the winner arrives at the whistle.
 */
export function lanesOf(race: RaceView): Lane[] {
  const { goal, total, sides } = race
  if (goal)
    return [{ name: t('pads.everyone'), score: total, goal, share: Math.min(1, total / goal) }]
  const par =
    (Math.max(1, ...sides.map(({ players }) => players)) * race.turnLengthMs) / PAR_ANSWER_MS
  const reach = (score: number) => 1 - Math.exp(-score / par)
  const lead = Math.max(...sides.map(({ score }) => score))
  const finish = race.phase === 'over' && lead > 0 ? reach(lead) : 1
  return sides.map(({ name, score }) => ({ name, score, goal, share: reach(score) / finish }))
}
