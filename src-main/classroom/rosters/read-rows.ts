import type { SkippedRow } from '../../protocol/classes'
import { MAX_NAME_LENGTH } from '../../protocol/play'
import { english, type Values } from '../../protocol/words'
import { headerScore, type Field } from './headings'
import { columnsUnder, mostly, type Columns, type Layout } from './layout'
import { bareName, isNumbered, joinName, splitName, type NameParts } from './names'
import { isTitle, isTotalOrRemark, notAName, ruledOut } from './not-pupils'

/** All that is taken from a row. */
export interface Entry {
  row: number
  name: string
  /** Blank where the row does not say. */
  className: string
  sourceId: string
}

type Cell = (field: Field) => string

export function readRows(
  rows: string[][],
  layout: Layout,
  isChosen: boolean,
): { entries: Entry[]; skipped: SkippedRow[] } {
  const entries: Entry[] = []
  const skipped: SkippedRow[] = []
  const headings = rows[layout.header]
  const isAside = asideFinder(rows.slice(layout.header + 1))
  let { columns } = layout

  /** Adds the row to `entries`, or says why it is skipped. */
  function take(cells: string[], index: number): SkippedRow['code'] | undefined {
    if (index < layout.header) return 'above-header'
    if (headings && isHeaderAgain(cells, headings, columns)) {
      if (!isChosen) columns = { ...columnsUnder(cells, []), id: columns.id }
      return 'header'
    }
    const cell: Cell = (field) => cells[columns[field] ?? -1] ?? ''
    if (isAside(cells, entries.length === 0)) return 'note'
    const name = nameOf(cell)
    const reason = ruledOut(cell) ?? (isTotalOrRemark(name) ? 'note' : notAName(name))
    if (reason) return reason
    const className = cell('class').slice(0, MAX_NAME_LENGTH).trim()
    entries.push({ row: index + 1, name, className, sourceId: cell('id') })
  }

  for (const [index, cells] of rows.entries()) {
    const code = index !== layout.header && cells.some(Boolean) && take(cells, index)
    const values: Values = code === 'long-name' ? { most: MAX_NAME_LENGTH } : {}
    if (code) skipped.push(skippedRow(index + 1, code, values))
  }
  return { entries, skipped }
}

export function skippedRow(row: number, code: SkippedRow['code'], values: Values): SkippedRow {
  return { row, code, values, reason: english(`problems.skipped.${code}`, values) }
}

function isHeaderAgain(cells: string[], headings: string[], columns: Columns): boolean {
  const column = columns.name ?? columns.familyFirst ?? columns.given ?? columns.family ?? -1
  const isSame =
    Boolean(cells[column]) && cells[column]?.toLowerCase() === headings[column]?.toLowerCase()
  return (
    isSame ||
    (cells.length === headings.length &&
      cells.every((cell) => headings.includes(cell)) &&
      headerScore(cells) > 1001)
  )
}

/** Tells the titles and footers among the rows, by how they differ from the rest. */
function asideFinder(body: string[][]): (cells: string[], isFirst: boolean) => boolean {
  const sample = body
    .slice(0, 200)
    .map((cells) => cells.filter(Boolean))
    .filter((cells) => cells.length > 0)
  const isTable = mostly(sample, (cells) => cells.length > 1)
  const isNumberedList = mostly(sample, ([first = '']) => isNumbered(first))
  const areTitlesNames = sample.length > 1 && sample.every(([first = '']) => isTitle(first))
  return (cells, isFirst) => {
    const [first = '', ...rest] = cells.filter(Boolean)
    if (rest.length > 0)
      return (
        cells[0] === first &&
        !/^#\d+$/.test(first) &&
        isTotalOrRemark(first) &&
        !rest.some((cell) => /\p{L}{2}/u.test(cell) && !/\d|^\(/.test(cell))
      )
    if (isNumberedList && isNumbered(first)) return false
    if (isTotalOrRemark(first) || (isTitle(first) && !areTitlesNames)) return true
    if (isTable) return /\d/.test(first) || first.split(' ').length > 5
    return isFirst && isNumberedList
  }
}

function nameOf(cell: Cell): string {
  const part: Cell = (field) => bareName(cell(field))
  const whole = part('name') || part('familyFirst')
  const halves = {
    given: part('given'),
    family: `${part('family')} ${part('secondFamily')}`.trim(),
  }
  const isFromWhole = whole !== '' && !(halves.given && halves.family)
  const legal: NameParts = isFromWhole ? splitName(whole, !part('name')) : halves
  const given = part('preferredGiven')
  const family = part('preferredFamily') || legal.family
  if (
    given === '' &&
    family === legal.family &&
    isFromWhole &&
    !whole.includes(',') &&
    part('name')
  )
    return whole
  // A preferred name may be the whole of it.
  if (family !== '' && given.endsWith(` ${family}`)) return given
  return joinName({ given: given || legal.given, family })
}
