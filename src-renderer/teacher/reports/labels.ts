import { textOf, type Operator } from '../../../src-main/protocol/maths'
import { BANDS, type Place, type Tally } from '../../../src-main/protocol/reports'
import { words } from '../../words'

const { reports } = words

export function isBand(from: number): boolean {
  return !BANDS.some((next) => next === from + 1)
}

export function bandLabel(from: number): string {
  if (!isBand(from)) return String(from)
  const next = BANDS.find((each) => each > from)
  return next === undefined ? reports.lastBand(from) : reports.band(from, next - 1)
}

export function placeLabel(operator: Operator, { row, column }: Place): string {
  if (operator === '+' || operator === '×') {
    const operand = (from: number) => (isBand(from) ? `(${bandLabel(from)})` : from)
    return `${operand(row)} ${operator} ${operand(column)}`
  }
  if (isBand(row) || isBand(column))
    return reports.inverseBand(operator, bandLabel(row), bandLabel(column))
  return textOf({ left: operator === '−' ? row + column : row * column, operator, right: row })
}

export function tallyLabel({ answers, right, fluent, rightMs }: Tally): string {
  const tally = reports.tally(right, answers, fluent)
  return right > 0 ? `${tally}, ${reports.mean(reports.seconds(rightMs / right))}` : tally
}
