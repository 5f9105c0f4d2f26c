import { answerTo, type Fact, type Level, type Operator } from '../../protocol/maths'
import { range } from '../lists'

/** Every question that can be asked: one list for each operator, none of them empty. */
export type Pools = readonly (readonly Fact[])[]

type Span = [min: number, max: number]

function table(lefts: Span, operator: Operator, rights: Span): Fact[] {
  const rightValues = range(...rights)
  return range(...lefts).flatMap((left) => rightValues.map((right) => ({ left, operator, right })))
}

/** 3 + 4 gives 7 − 3, and 3 × 4 gives 12 ÷ 3: whole answers by construction. */
function reversed(facts: Fact[]): Fact[] {
  return facts.map((fact) => ({
    left: answerTo(fact),
    operator: fact.operator === '+' ? '−' : '÷',
    right: fact.left,
  }))
}

function differences(span: Span): Fact[] {
  return table(span, '−', span).filter((fact) => fact.left >= fact.right)
}

const LEVELS: Record<Level, () => Pools> = {
  easy: () => [
    table([0, 20], '+', [0, 20]).filter((fact) => answerTo(fact) <= 20),
    differences([0, 20]),
  ],
  classic: () => [
    table([0, 11], '+', [0, 11]),
    differences([0, 11]),
    table([0, 11], '×', [0, 11]),
    reversed(table([1, 11], '×', [0, 11])),
  ],
  hard: () => {
    const products = table([3, 12], '×', [3, 12])
    return [table([10, 99], '+', [10, 99]), differences([10, 99]), products, reversed(products)]
  },
  expert: () => {
    const sums = table([2, 100], '+', [2, 100])
    const products = table([2, 12], '×', [2, 100])
    return [sums, reversed(sums), products, reversed(products)]
  },
}

const built = new Map<Level, Pools>()

/** Built once, since the largest level has 21,780 questions. */
export function poolsOf(level: Level): Pools {
  const pools = built.get(level) ?? LEVELS[level]()
  built.set(level, pools)
  return pools
}
