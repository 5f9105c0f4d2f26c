import {
  MAX_ROSTER_BYTES,
  MAX_ROSTER_PUPILS,
  type ColumnRole,
  type Encoding,
  type RosterChoices,
  type RosterColumn,
} from '../../protocol/classes'
import { unusedNameColumns } from './doubts'
import { gather } from './gather'
import { isSecret, type Field } from './headings'
import { hasNames, usedColumns } from './layout'
import { NO_ROSTER, type Entry, type Roster } from './roster'
import { RosterError } from './roster-error'
import { splitText } from './split-text'
import { tablesOf, type Table } from './tables'
import { readTextFile } from './text-file'
import { isZip, readWorkbook, type Sheet } from './workbook'

const MASK = '•••'
const COLUMNS_SHOWN = 100
const ROLES: Partial<Record<Field, ColumnRole>> = {
  name: 'name',
  familyFirst: 'name',
  given: 'given',
  particle: 'particle',
  family: 'family',
  class: 'class',
}

/** Whatever the bytes are, the result is pupils or a problem with its cure. */
export async function readRoster(file: Uint8Array, choices: RosterChoices = {}): Promise<Roster> {
  const roster = { ...NO_ROSTER }
  try {
    const { sheets, encoding } = await openFile(file, choices.encoding)
    roster.encoding = encoding
    roster.sheets = sheets.length > 1 ? sheets.map(({ name }) => name) : []
    const tables = tablesOf(sheets, choices)
    const first = tables.find(({ skip }) => !skip)
    if (!first) throw new RosterError('empty', { of: 'roster' })
    roster.columns = describeColumns(first)
    if (!hasNames(first.layout.columns))
      throw new RosterError('no-name-column', { of: first.layout.isUnclear ? 'unclear' : null })
    Object.assign(roster, gather(tables, choices))
    check(roster.entries)
    return roster
  } catch (error) {
    if (!(error instanceof RosterError)) throw error
    // The rows stay on show where a person can mend the problem in them.
    const entries = error.refusal.code === 'garbled' ? roster.entries : []
    return { ...roster, entries, problem: error.refusal }
  }
}

async function openFile(
  file: Uint8Array,
  chosen?: Encoding,
): Promise<{ sheets: Sheet[]; encoding: Encoding | null }> {
  if (file.length > MAX_ROSTER_BYTES) throw new RosterError('too-large', { of: 'roster' })
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length)
  if (isZip(bytes)) return { sheets: await readWorkbook(bytes), encoding: null }
  const { text, encoding } = readTextFile(bytes, chosen)
  return { sheets: [{ name: '', rows: splitText(text) }], encoding }
}

/** A lost letter, or the "Ã«" of UTF-8 that was opened in another encoding and saved again. */
const GARBLED = /[\ufffd\p{Cc}]|[ÃÂÄÅ][\u00a1-\u00bf‚„…†‡‰‹“”•–—™›œŒ€]|Ã[ŸŽžŠš]/u

function check(entries: Entry[]): void {
  if (entries.length > MAX_ROSTER_PUPILS) throw new RosterError('too-large', { of: 'rows' })
  if (entries.length === 0) throw new RosterError('no-pupils', { of: 'roster' })
  const garbled = entries.find(({ name, editedName }) => GARBLED.test(editedName ?? name))
  if (garbled) throw new RosterError('garbled', { row: garbled.row })
}

function describeColumns(table: Table): RosterColumn[] {
  const { rows, layout, readings } = table
  const roles = new Map(
    Object.entries(layout.columns).flatMap(([field, index]) => {
      const role = ROLES[field as Field]
      return role ? [[index, role] as const] : []
    }),
  )
  const unused = unusedNameColumns(table)
  const example = rows[(readings.find(({ skip }) => !skip)?.row ?? 0) - 1] ?? []
  const width = (usedColumns(rows.slice(0, 200)).at(-1) ?? 0) + 1
  return Array.from({ length: Math.min(width, COLUMNS_SHOWN) }, (_, index) => {
    const heading = rows[layout.header]?.[index] ?? null
    return {
      heading,
      role: roles.get(index) ?? null,
      sample: roles.has(index) ? (example[index] ?? '') : MASK,
      looksLikeNames: unused.includes(index) && !isSecret(heading ?? ''),
    }
  })
}
