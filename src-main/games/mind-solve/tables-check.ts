import type { Dice } from '../../common/dice'
import type { Fact } from '../../protocol/maths'
import { pickWeighted } from './dealing'
import { idOf, table, turnedRound } from './facts'

export const CHECK = { questions: 25, questionSeconds: 6, gapSeconds: 3 }

const FACTS = table([2, 12], '×', [2, 12])
const HARD_TABLES = [6, 7, 8, 9, 12]

/** Each factor from a hard table doubles a fact's chance. */
function weightOf({ left, right }: Fact): number {
  return 2 ** [left, right].filter((factor) => HARD_TABLES.includes(factor)).length
}

/** Within one check's worth of questions, no fact comes again, either way round. */
export function dealCheckQuestion(asked: Fact[], dice: Dice): Fact {
  const recent = asked.slice(-CHECK.questions)
  const barred = new Set([...recent, ...recent.map(turnedRound)].map(idOf))
  const open = FACTS.filter((fact) => !barred.has(idOf(fact)))
  return pickWeighted(open, weightOf, dice)
}
