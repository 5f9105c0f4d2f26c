import type { Dice } from '../../common/dice'
import type { Fact } from '../../protocol/maths'
import type { AnswerRecord, WeakFact } from '../game'
import { pickWeighted } from './dealing'
import { idOf, turnedRound, type Pools } from './facts'

/** A right answer that took this long was worked out, and is not yet known. */
export const SLOW_MS = 6000
/** So many other questions come before a fact returns, so that it is recalled and not echoed. */
const SPACING = 3
const MOST_IN_A_TURN = 3
const WEIGHT_OF_WEAKEST = 6

/** A pupil's weak facts, brought up to date with their answers in this turn. */
export function weakFactsAfter(earlier: WeakFact[], answers: AnswerRecord[]): WeakFact[] {
  const weak = new Map(earlier.map((fact) => [idOf(fact), fact]))
  for (const { fact, right, tookMs } of answers) {
    if (right && tookMs < SLOW_MS) weak.delete(idOf(fact))
    else weak.set(idOf(fact), { ...fact, weakness: 1 })
  }
  return [...weak.values()]
}

/** Half of the time, a weak fact that is due and within the pools. The rest keep spirits up. */
export function bringBack(pools: Pools, weak: WeakFact[], asked: Fact[], dice: Dice): Fact | null {
  if (dice.between(0, 1) === 0) return null
  const recent = asked.slice(-SPACING)
  const resting = new Set([...recent, ...recent.map(turnedRound)].map(idOf))
  const askedIds = asked.map(idOf)
  const weights = new Map(
    weak
      .map((fact) => [idOf(fact), Math.ceil(fact.weakness * WEIGHT_OF_WEAKEST)] as const)
      .filter(([id]) => !resting.has(id))
      .filter(([id]) => askedIds.filter((each) => each === id).length < MOST_IN_A_TURN),
  )
  const weightOf = (fact: Fact): number => weights.get(idOf(fact)) ?? 0
  const due = pools.flatMap((pool) => pool.filter(weightOf))
  return due.length > 0 ? pickWeighted(due, weightOf, dice) : null
}
