import type { RosterChoices, SkippedRow } from '../../protocol/classes'
import { blocksOf } from './blocks'
import { hasNames, layoutOf, mostly, nameLikeColumns, type Layout } from './layout'
import { looksLikeFullName } from './names'
import { isClassTitle } from './not-pupils'
import { readRows, type RowReading } from './read-rows'
import { RosterError } from './roster-error'
import { saysOnly } from './word-lists'
import type { Sheet } from './workbook'

/** A sheet, or one of the lists that stand side by side on it. */
export interface Table {
  sheet: string
  rows: string[][]
  layout: Layout
  readings: RowReading[]
  /** Why none of it is imported, if so. */
  skip?: SkippedRow['code']
  /** It is skipped, and yet seems to hold pupils who are not listed elsewhere. */
  mayHoldPupils?: boolean
  /** Of a sheet's first table: the sheet has the titles of several classes, and no class column. */
  hasSeveralClasses?: boolean
}

/** Every table of the file that has anything in it. At least one is not skipped. */
export function tablesOf(sheets: Sheet[], choices: RosterChoices): Table[] {
  const chosen = sheets.filter(({ name }) => (choices.sheet ?? name) === name)
  if (chosen.length === 0 && choices.sheet !== undefined) {
    const names = sheets.map(({ name }) => name).join(', ')
    throw new RosterError('no-sheet', {
      of: names ? 'workbook' : null,
      sheet: choices.sheet,
      sheets: names,
    })
  }
  const filled = chosen.filter(({ rows }) => rows.some((cells) => cells.some(Boolean)))
  const seen = new Set<string>()
  const bySheet = filled.map((sheet) => ({ sheet, tables: readSheet(sheet, choices) }))
  const isAnyHeaded = bySheet.some(({ tables }) =>
    tables.some(({ layout }) => layout.header >= 0 && hasNames(layout.columns)),
  )

  const judged = bySheet.flatMap(({ sheet, tables }) => {
    const names = tables.flatMap(namesIn)
    const isLoose = isAnyHeaded && tables.every(({ layout }) => layout.header < 0)
    const skip = whySkipped(sheet, isLoose && !mostly(names, looksLikeFullName) ? [] : names, seen)
    if (skip) return tables.slice(0, 1).map((table): Table => ({ ...table, skip }))
    const read = mostly(names, (name) => seen.has(name))
      ? tables.map((table) => doubtRepeats(table, seen))
      : tables
    for (const name of names) seen.add(name)
    return read
  })
  if (judged.some(({ skip }) => !skip))
    return judged.map((table) => ({ ...table, mayHoldPupils: mayHoldPupils(table, seen) }))
  return [...(bySheet[0]?.tables ?? []), ...judged.slice(1)]
}

function readSheet({ name, rows, hiddenRows }: Sheet, choices: RosterChoices): Table[] {
  const titles = rows.filter((cells) => cells.filter(Boolean).every(isClassTitle)).flat()
  const hasSeveralTitles = new Set(titles.filter(Boolean)).size > 1
  // Chosen columns are counted across the whole sheet.
  return (choices.columns ? [rows] : blocksOf(rows)).map((block, place) => {
    const layout = layoutOf(block, choices.columns)
    const readings = readRows(block, layout, choices).map((reading): RowReading =>
      hiddenRows?.has(reading.row) ? { ...reading, skip: 'hidden', doubt: undefined } : reading,
    )
    const hasSeveralClasses = hasSeveralTitles && place === 0 && layout.columns.class === undefined
    return { sheet: name, rows: block, layout, readings, hasSeveralClasses }
  })
}

function whySkipped({ name, isHidden }: Sheet, names: string[], seen: Set<string>): Table['skip'] {
  if (isHidden) return 'hidden-sheet'
  if (saysOnly('adults', name) || saysOnly('notes', name)) return 'staff-sheet'
  if (names.length === 0) return 'other-sheet'
  // A sheet of marks beside the list names the same pupils again.
  return names.every((each) => seen.has(each)) ? 'repeated-sheet' : undefined
}

function namesIn({ readings }: Table): string[] {
  return readings.flatMap(({ name, skip }) => (skip ? [] : [name]))
}

function doubtRepeats(table: Table, seen: Set<string>): Table {
  const readings = table.readings.map((reading): RowReading =>
    seen.has(reading.name) ? { ...reading, doubt: 'on-earlier-sheet' } : reading,
  )
  return { ...table, readings }
}

function mayHoldPupils(table: Table, read: Set<string>): boolean {
  const { skip, sheet, layout } = table
  const names = namesIn(table)
  if (skip === 'other-sheet') return holdsNames(table)
  // Two classes may well share all their given names.
  if (skip === 'repeated-sheet') return /\d/.test(sheet) && !mostly(names, looksLikeFullName)
  const isNotes = skip === 'staff-sheet' && saysOnly('notes', sheet)
  return isNotes && layout.header >= 0 && names.some((name) => !read.has(name))
}

function holdsNames({ layout: { body } }: Table): boolean {
  return (
    body.length > 1 &&
    nameLikeColumns(body).some((index) => new Set(body.map((cells) => cells[index])).size > 1)
  )
}
