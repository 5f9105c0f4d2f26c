import { textOf, type Fact, type Operator } from '../../protocol/maths'
import type { FactReport, FactToTeach, Place, Tally } from '../../protocol/reports'
import { commutes, groups, keyOf, standingOf, total } from './heatmap'
import type { Miss, PupilCell } from './recent-answers'

export interface Candidate {
  fact: Omit<FactToTeach, 'commonWrong'>
  /** The fact's cell in the heatmap, and that of its reverse: 7 × 8 and 8 × 7. */
  places: Place[]
  need: number
}

/**
 * One pupil's need of a fact: over 1 with any wrong answer, and always under 2. So a fact that two
 * pupils miss comes before any that troubles just one. The added answer tempers a single try.
 */
function needOf({ answers, right, fluent }: Tally): number {
  const wrong = answers - right
  const slow = right - fluent
  return Math.min(wrong, 1) + (wrong + slow / 2) / (answers + 1)
}

/** Every fact that was missed or is not yet fluent. */
export function candidatesOf(operator: Operator, cells: PupilCell[]): Candidate[] {
  const folded = ({ row, column }: Place): Place =>
    commutes(operator) && row > column ? { row: column, column: row } : { row, column }
  return groups(cells, (cell) => keyOf(folded(cell)))
    .map((group) => {
      const pupils = groups(group, ({ pupilId }) => pupilId).map(total)
      const pupilsWrong = pupils.filter(({ answers, right }) => right < answers).length
      return {
        fact: {
          operator,
          ...folded(group[0]),
          ...total(pupils),
          pupils: pupils.length,
          pupilsWrong,
        },
        places: groups(group, keyOf).map(([first]) => first),
        need: pupils.reduce((sum, pupil) => sum + needOf(pupil), 0),
      }
    })
    .filter(({ fact }) => fact.pupilsWrong > 0 || standingOf(fact) !== 'fluent')
}

export function neediestFirst(a: Candidate, b: Candidate): number {
  return b.need - a.need || keyOf(a.fact) - keyOf(b.fact)
}

function smallerFirst(fact: Fact): Fact {
  const { left, operator, right } = fact
  return commutes(operator) && left > right ? { left: right, operator, right: left } : fact
}

export function commonWrongOf(misses: Miss[]): FactToTeach['commonWrong'] {
  const given = misses.flatMap(({ fact, given }) =>
    given === null ? [] : [{ fact: smallerFirst(fact), given }],
  )
  const [commonest] = groups(given, (miss) => `${textOf(miss.fact)} = ${miss.given}`).sort(
    (a, b) => b.length - a.length || a[0].given - b[0].given,
  )
  return commonest ? { ...commonest[0], times: commonest.length } : null
}

export function missedFacts(misses: Miss[]): FactReport['missed'] {
  const facts = misses.map(({ fact }) => smallerFirst(fact))
  return groups(facts, textOf)
    .map((group) => ({ fact: group[0], times: group.length }))
    .sort((a, b) => b.times - a.times || a.fact.left - b.fact.left || a.fact.right - b.fact.right)
}
