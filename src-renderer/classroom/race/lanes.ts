import type { RaceView } from '../../../src-main/protocol/pads'
import { t } from '../../ui/words'

/**
 * A side whose pupils each get one answer right in this time covers about two thirds of the lane.
 */
const PAR_ANSWER_MS = 5000

export interface Lane {
  name: string
  score: number
  goal: number | null
  /** How far along the wire, from 0 to 1. */
  share: number
}

/**
 * The whole class has one lane, which ends at its goal. Teams and duellists have no goal, so each
 * point moves them less than the one before and nobody runs off the end. When the race is over, the
 * lanes are scaled to put the leader at the finish.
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
