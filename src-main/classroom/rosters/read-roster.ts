import {
  MAX_ROSTER_BYTES,
  MAX_ROSTER_PUPILS,
  type ColumnRole,
  type Encoding,
  type RosterChoices,
  type RosterColumn,
  type RosterPreview,
} from '../../protocol/classes'
import { MAX_NAME_LENGTH } from '../../protocol/play'
import { english } from '../../protocol/words'
import { decode } from './decode'
import { plain, type Field } from './headings'
import { hasNames, layoutOf, usedColumns, type Layout } from './layout'
import { tidy } from './names'
import { ADULT } from './not-pupils'
import { readRows, skippedRow, type Entry } from './read-rows'
import { RosterError } from './roster-error'
import { splitText } from './split-text'
import { isZip, readWorkbook, type Sheet } from './workbook'

export type Roster = { entries: Entry[] } & Pick<
  RosterPreview,
  'skipped' | 'columns' | 'sheets' | 'encoding' | 'problem'
>

type Table = Sheet & { layout: Layout } & ReturnType<typeof readRows>

const MASK = '•••'
const COLUMNS_SHOWN = 100
const ROLES: Partial<Record<Field, ColumnRole>> = {
  name: 'name',
  familyFirst: 'name',
  given: 'given',
  family: 'family',
  class: 'class',
}

/** Whatever the bytes are, the result is pupils or a problem with its cure. */
export async function readRoster(file: Uint8Array, choices: RosterChoices = {}): Promise<Roster> {
  const roster: Roster = {
    entries: [],
    skipped: [],
    columns: [],
    sheets: [],
    encoding: null,
    problem: null,
  }
  try {
    const { sheets, encoding } = await openFile(file, choices.encoding)
    const tables = tablesOf(sheets, choices)
    const [first] = tables
    roster.encoding = encoding
    roster.sheets = sheets.length > 1 ? sheets.map(({ name }) => name) : []
    if (!first) throw new RosterError('empty', { of: 'roster' })
    roster.columns = describeColumns(first)
    if (!hasNames(first.layout.columns))
      throw new RosterError('no-name-column', { of: first.layout.isUnclear ? 'unclear' : null })
    Object.assign(roster, gather(tables, choices))
    check(roster.entries)
    return roster
  } catch (error) {
    if (!(error instanceof RosterError)) throw error
    return { ...roster, entries: [], problem: error.refusal }
  }
}

async function openFile(
  file: Uint8Array,
  chosen?: Encoding,
): Promise<{ sheets: Sheet[]; encoding: Encoding | null }> {
  if (file.length > MAX_ROSTER_BYTES) throw new RosterError('too-large', { of: 'roster' })
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length)
  if (isZip(bytes)) return { sheets: await readWorkbook(bytes), encoding: null }
  const { text, encoding } = decode(bytes, chosen)
  return { sheets: [{ name: '', rows: splitText(text) }], encoding }
}

/** The sheets that list pupils, or failing that the first with anything on it. */
function tablesOf(sheets: Sheet[], { sheet, columns }: RosterChoices): Table[] {
  if (sheet !== undefined && !sheets.some(({ name }) => name === sheet)) {
    const names = sheets.map(({ name }) => name).join(', ')
    throw new RosterError('no-sheet', { of: names ? 'workbook' : null, sheet, sheets: names })
  }
  const tables = sheets
    .filter(
      ({ name, rows }) => (sheet ?? name) === name && rows.some((cells) => cells.some(Boolean)),
    )
    .map(({ name, rows }) => {
      const layout = layoutOf(rows, columns)
      return { name, rows, layout, ...readRows(rows, layout, columns !== undefined) }
    })
  const isAboutOthers = (name: string) =>
    ADULT.test(plain(name)) ||
    /^(notes?|readme|info|instructions|hinweise|notas)$/.test(plain(name))
  const listing = tables.filter(({ name, entries }) => entries.length > 0 && !isAboutOthers(name))
  const headed = listing.filter(({ layout }) => layout.header >= 0)
  const seen = new Set<string>()
  // A sheet of marks beside the list names the same pupils again.
  const fresh = (headed.length > 0 ? headed : listing).filter(({ entries }) => {
    const before = seen.size
    for (const { name } of entries) seen.add(name)
    return seen.size > before
  })
  return fresh.length > 0 ? fresh : tables.slice(0, 1)
}

function gather(
  tables: Table[],
  { className, fileName = '' }: RosterChoices,
): Pick<Roster, 'entries' | 'skipped'> {
  const entries: Entry[] = []
  const skipped: Roster['skipped'] = []
  const rowsById = new Map<string, number>()
  const ofFile =
    tidy(fileName.replace(/\.\w{1,5}$/, ''))
      .slice(0, MAX_NAME_LENGTH)
      .trim() || english('names.class')
  for (const table of tables) {
    const where = tables.length > 1 ? { sheet: table.name } : {}
    const [only, ...others] = new Set(table.entries.map((entry) => entry.className).filter(Boolean))
    const usual = (others.length === 0 ? only : undefined) ?? where.sheet ?? ofFile
    const skips = [...table.skipped]
    for (const entry of table.entries) {
      const key = entry.sourceId && `${entry.sourceId}\n${entry.name}`
      const firstRow = rowsById.get(key)
      if (firstRow) skips.push(skippedRow(entry.row, 'repeated', { row: firstRow }))
      else entries.push({ ...entry, className: className ?? (entry.className || usual) })
      if (key && !firstRow) rowsById.set(key, entry.row)
    }
    skipped.push(...skips.sort((a, b) => a.row - b.row).map((skip) => ({ ...skip, ...where })))
  }
  return { entries, skipped }
}

function check(entries: Entry[]): void {
  if (entries.length > MAX_ROSTER_PUPILS) throw new RosterError('too-large', { of: 'rows' })
  if (entries.length === 0) throw new RosterError('no-pupils', { of: 'roster' })
  const garbled = entries.find(({ name }) => /[\ufffd\p{Cc}]/u.test(name))
  if (garbled) throw new RosterError('garbled', { row: garbled.row })
}

function describeColumns({ rows, layout, entries }: Table): RosterColumn[] {
  const roles = new Map(
    Object.entries(layout.columns).flatMap(([field, index]) => {
      const role = ROLES[field as Field]
      return role ? [[index, role] as const] : []
    }),
  )
  const example = rows[(entries[0]?.row ?? 0) - 1] ?? []
  const width = (usedColumns(rows.slice(0, 200)).at(-1) ?? 0) + 1
  return Array.from({ length: Math.min(width, COLUMNS_SHOWN) }, (_, index) => ({
    heading: rows[layout.header]?.[index] ?? null,
    role: roles.get(index) ?? null,
    sample: roles.has(index) ? (example[index] ?? '') : MASK,
  }))
}
