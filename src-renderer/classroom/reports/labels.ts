import { textOf, type Operator } from '../../../src-main/protocol/maths'
import { BANDS, type Place, type Tally } from '../../../src-main/protocol/reports'
import { words } from '../../words'

const { reports } = words

export function isBand(from: number): boolean {
  return !BANDS.some((next) => next === from + 1)
}

export function bandLabel(from: number, span = reports.band): string {
  if (!isBand(from)) return String(from)
  const next = BANDS.find((each) => each > from)
  return next === undefined ? reports.lastBand(from) : span(from, next - 1)
}

export function placeLabel(operator: Operator, { row, column }: Place): string {
  // In a sum, a dash would read as a minus.
  const spelt = (from: number) => bandLabel(from, reports.bandInWords)
  if (operator === '+' || operator === '×') {
    const operand = (from: number) => (isBand(from) ? `(${spelt(from)})` : from)
    return `${operand(row)} ${operator} ${operand(column)}`
  }
  if (isBand(row) || isBand(column)) return reports.inverseBand(operator, spelt(row), spelt(column))
  return textOf({ left: operator === '−' ? row + column : row * column, operator, right: row })
}

export function tallyLabel({ answers, right, fluent, rightMs }: Tally): string {
  const tally = reports.tally(right, answers, fluent)
  return right > 0 ? `${tally}, ${reports.mean(reports.seconds(rightMs / right))}` : tally
}
