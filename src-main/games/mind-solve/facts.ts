import { range } from '../../common/lists'
import { answerTo, OPERATORS, type Fact, type Level, type Operator } from '../../protocol/maths'
import type { MindOptions } from './contract'

/** Every question that can be asked: one list for each operator, none of them empty. */
export type Pools = readonly (readonly Fact[])[]

/** The options that say what is asked. */
export type Topic = Pick<MindOptions, 'level' | 'operators' | 'tables' | 'range'>

type Span = [min: number, max: number]

export function table(lefts: Span, operator: Operator, rights: Span): Fact[] {
  const rightValues = range(...rights)
  return range(...lefts).flatMap((left) => rightValues.map((right) => ({ left, operator, right })))
}

export function turnedRound({ left, operator, right }: Fact): Fact {
  return { left: right, operator, right: left }
}

/** A number rather than the text, because a deal may look at ten thousand facts. */
export function idOf({ left, operator, right }: Fact): number {
  return (left * 4096 + right) * 4 + '+−×÷'.indexOf(operator)
}

/** 3 + 4 gives 7 − 3, and 3 × 4 gives 12 ÷ 3: whole answers by construction. */
function reversed(facts: Fact[]): Fact[] {
  return facts.map((fact) => ({
    left: answerTo(fact),
    operator: fact.operator === '+' ? '−' : '÷',
    right: fact.left,
  }))
}

function withinSpan(operator: Operator, span: Span): Fact[] {
  if (operator === '÷') return reversed(table([Math.max(1, span[0]), span[1]], '×', span))
  return table(span, operator, span).filter((fact) => answerTo(fact) >= 0)
}

/** The 7 table has 7 × 3, 3 × 7 and 21 ÷ 7. */
function fromTables(operator: Operator, tables: number[], span: Span): Fact[] {
  const products = tables.flatMap((number) => table([number, number], '×', span))
  if (operator === '÷') return reversed(products)
  const bothWays = [...products, ...products.map(turnedRound)]
  return [...new Map(bothWays.map((fact) => [idOf(fact), fact])).values()]
}

const isSum = (operator: Operator): boolean => operator === '+' || operator === '−'

const LEVELS: Record<Level, (operator: Operator) => Fact[]> = {
  easy: (operator) =>
    isSum(operator)
      ? withinSpan(operator, [0, 20]).filter((fact) => answerTo(fact) <= 20)
      : fromTables(operator, [2, 5, 10], [1, 10]),
  classic: (operator) => withinSpan(operator, [0, 11]),
  hard: (operator) => withinSpan(operator, isSum(operator) ? [10, 99] : [3, 12]),
  expert(operator) {
    const facts = isSum(operator) ? table([2, 100], '+', [2, 100]) : table([2, 12], '×', [2, 100])
    return operator === '−' || operator === '÷' ? reversed(facts) : facts
  },
}

/** How far each level goes along a chosen table. */
const ALONG_A_TABLE: Record<Level, Span> = {
  easy: [1, 5],
  classic: [1, 12],
  hard: [3, 12],
  expert: [6, 20],
}

function poolOf(operator: Operator, { level, tables, range }: Topic): Fact[] {
  const span: Span | undefined = range && [range.min, range.max]
  if (tables && !isSum(operator)) return fromTables(operator, tables, span ?? ALONG_A_TABLE[level])
  return span ? withinSpan(operator, span) : LEVELS[level](operator)
}

function operatorsOf({ level, operators, tables }: Topic): Operator[] {
  if (operators) return OPERATORS.filter((operator) => operators.includes(operator))
  return tables ? ['×'] : OPERATORS.filter((operator) => level !== 'easy' || isSum(operator))
}

/** One spelling for each topic, whatever the order of its lists. */
export function tidied(topic: Topic): Topic {
  const { level, range } = topic
  const tables = topic.tables && [...new Set(topic.tables)].sort((a, b) => a - b)
  return { level, operators: operatorsOf(topic), tables, range }
}

/** The same for two topics that ask the same questions. A range leaves the level nothing to say. */
export function poolKeyOf(topic: Topic): string {
  const { level, operators, tables, range } = tidied(topic)
  return JSON.stringify([operators, tables, range ? [range.min, range.max] : level])
}

const KEPT_POOLS = 8
const built = new Map<string, Pools>()

/** The latest few are kept, since a topic may have 35,000 questions. */
export function poolsOf(topic: Topic): Pools {
  const key = poolKeyOf(topic)
  const pools = built.get(key) ?? operatorsOf(topic).map((each) => poolOf(each, tidied(topic)))
  built.delete(key)
  built.set(key, pools)
  for (const stale of [...built.keys()].slice(0, -KEPT_POOLS)) built.delete(stale)
  return pools
}
