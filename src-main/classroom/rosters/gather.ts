import type { RosterChoices, RosterDoubt, SkippedRow } from '../../protocol/classes'
import { MAX_NAME_LENGTH } from '../../protocol/play'
import { english, type Values } from '../../protocol/words'
import { doubtsAbout, type Doubt } from './doubts'
import { tidy } from './names'
import type { RowReading } from './read-rows'
import type { Roster } from './roster'
import type { Table } from './tables'

const ROWS_NAMED = 10

type Gathered = Pick<Roster, 'entries' | 'skipped' | 'doubts' | 'listedClasses'>

/** Applies the teacher's corrections, and gives every row and sheet a place among the pupils or the skipped. */
export function gather(tables: Table[], choices: RosterChoices): Gathered {
  const { className, edits = {}, accept = [] } = choices
  const all: Gathered = { entries: [], skipped: [], doubts: [], listedClasses: [] }
  const listedClasses = new Set<string>()
  const rowsById = new Map<string, number>()
  const readSheets = new Set(tables.flatMap(({ sheet, skip }) => (skip ? [] : [sheet])))
  const isWorkbook = new Set(tables.map(({ sheet }) => sheet)).size > 1
  const firstRead = tables.findIndex(({ skip }) => !skip)

  for (const [place, table] of tables.entries()) {
    const where = isWorkbook ? { sheet: table.sheet } : {}
    const keyOf = (row: number) => (place === firstRead ? `${row}` : `${row}.${place}`)
    const isOpen = ({ code, rows }: Doubt) =>
      accept !== 'all' &&
      !accept.includes(`${code}.${place}`) &&
      !rows?.every((row) => keyOf(row) in edits)
    const doubts = table.skip ? sheetDoubts(table) : doubtsAbout(table, choices)
    all.doubts.push(...doubts.filter(isOpen).map((doubt) => describe(doubt, place, where, keyOf)))
    if (table.skip) {
      all.skipped.push({ ...skippedRow(1, table.skip), ...where })
      continue
    }

    const usual = onlyClassOf(table) ?? (readSheets.size > 1 ? table.sheet : undefined)
    for (const reading of table.readings) {
      const { row, name, sourceId } = reading
      const key = keyOf(row)
      const { isPupil, name: editedName } = edits[key] ?? {}
      const firstRow = sourceId ? rowsById.get(`${sourceId}\n${name}`) : undefined
      const skip = skipOf(
        { ...reading, skip: reading.skip ?? (firstRow ? 'repeated' : undefined) },
        isPupil,
        editedName,
      )
      if (skip) {
        const offer = canBeTicked(name) ? { key, name } : {}
        all.skipped.push({ ...skippedRow(row, skip, firstRow), ...offer, ...where })
        continue
      }
      rowsById.set(`${sourceId}\n${name}`, row)
      const listed = shorten(reading.className) || usual
      if (listed) listedClasses.add(listed)
      all.entries.push({
        key,
        row,
        name,
        editedName,
        sourceId,
        className: className ?? listed ?? classOfFile(choices),
      })
    }
  }
  return { ...all, listedClasses: [...listedClasses] }
}

function canBeTicked(name: string): boolean {
  return /\p{L}/u.test(name)
}

function skipOf(
  { name, skip }: RowReading,
  isPupil?: boolean,
  editedName?: string,
): RowReading['skip'] {
  if (isPupil === false) return skip ?? 'unticked'
  if (!isPupil || !canBeTicked(name)) return skip
  return (editedName ?? name).length > MAX_NAME_LENGTH ? 'long-name' : undefined
}

function skippedRow(row: number, code: SkippedRow['code'], firstRow = 0): SkippedRow {
  const known: Partial<Record<typeof code, Values>> = {
    'long-name': { most: MAX_NAME_LENGTH },
    repeated: { row: firstRow },
  }
  const values = known[code] ?? {}
  return { row, code, values, reason: english(`rosters.skipped.${code}`, values) }
}

function sheetDoubts({ mayHoldPupils }: Table): Doubt[] {
  return mayHoldPupils ? [{ code: 'unread-sheet' }] : []
}

function describe(
  { code, column, rows = [] }: Doubt,
  place: number,
  where: { sheet?: string },
  keyOf: (row: number) => string,
): RosterDoubt {
  const named = rows.slice(0, ROWS_NAMED).join(', ') + (rows.length > ROWS_NAMED ? '…' : '')
  const values = { column: column ?? null, rows: named, count: rows.length }
  const reason = english(`rosters.doubts.${code}`, values)
  return { key: `${code}.${place}`, code, values, reason, rowKeys: rows.map(keyOf), ...where }
}

function onlyClassOf({ readings }: Table): string | undefined {
  const [only, ...others] = new Set(
    readings.flatMap(({ className, skip }) => (skip ? [] : shorten(className) || [])),
  )
  return others.length === 0 ? only : undefined
}

function classOfFile({ fileName = '' }: RosterChoices): string {
  return shorten(tidy(fileName.replace(/\.\w{1,5}$/, ''))) || english('names.class')
}

function shorten(className: string): string {
  return className.slice(0, MAX_NAME_LENGTH).trim()
}
