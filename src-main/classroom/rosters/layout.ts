import type { RosterChoices } from '../../protocol/classes'
import { findHeader, headingOf, isNameField, isSecret, NAME_FIELDS, type Field } from './headings'
import { bareName, couldBeName, hasCapitalsFirst, looksLikeName } from './names'
import { isTitle, isTotalOrRemark } from './not-pupils'

/** The column of each field, from 0. */
export type Columns = Partial<Record<Field, number>>

export interface Layout {
  /** The header's index, or -1. */
  header: number
  columns: Columns
  /** Whether several columns might be names, where none was taken. */
  isUnclear: boolean
  /** The first filled rows below the header. */
  body: string[][]
}

const SAMPLE_ROWS = 200
const PARTICLE =
  /^((van|von|de[nr]?|te[nr]?|het|['’]t|in|op|zu[mr]?|d[aiou]s?|del|della|l[ae]) ?)+$/i
/** Unlike "de" or "la", these are no codes of languages, places or days. */
const SURE_PARTICLE = /\b(van|von|[dt]e[nr]|het|della)\b/i

export function nameColumns(columns: Columns): number[] {
  return NAME_FIELDS.flatMap((field) => columns[field] ?? [])
}

export function hasNames(columns: Columns): boolean {
  return nameColumns(columns).length > 0
}

export function layoutOf(rows: string[][], chosen: RosterChoices['columns']): Layout {
  const known = findHeader(rows).index
  const header = known >= 0 ? known : unknownHeader(rows)
  const filled = rows
    .slice(header + 1)
    .filter((cells) => cells.some(Boolean))
    .slice(0, SAMPLE_ROWS)
  // In a short list, a title and a total would otherwise outvote the names in their column.
  const plainRows = filled.filter((cells) => !isLoneAside(cells))
  const body = plainRows.length > 0 ? plainRows : filled
  const found = header >= 0 ? columnsUnder(rows[header] ?? [], body) : columnsByLook(body)
  const columns = settleOrder(chosen ? withChoices(found, chosen, rows[header]) : found, body)
  return { header, columns, body, isUnclear: header < 0 && nameLikeColumns(body).length > 0 }
}

function isLoneAside(cells: string[]): boolean {
  const [only = '', ...others] = cells.filter(Boolean)
  return others.length === 0 && /\d/.test(only) && (isTitle(only) || isTotalOrRemark(only))
}

function settleOrder(columns: Columns, body: string[][]): Columns {
  const { name, ...others } = columns
  if (name === undefined || !mostly(valuesOf(body, name).map(bareName), hasCapitalsFirst))
    return columns
  return { ...others, familyFirst: name }
}

export function columnsUnder(headings: string[], body: string[][]): Columns {
  const columns: Columns = {}
  const ranked = headings
    .flatMap((cell, index) => {
      const heading = headingOf(cell)
      return heading ? [{ ...heading, index }] : []
    })
    .sort((a, b) => a.rank - b.rank)
  for (const { field, index } of ranked) {
    const values = valuesOf(body, index)
    // "Student" may head the ids, and French "Nombre" a count.
    const isMisleading =
      isNameField(field) &&
      values.length > 0 &&
      !mostly(values, (cell) => couldBeName(bareName(cell)) && !/^\p{L}{0,3}\d{2,}$/u.test(cell))
    if (isMisleading || (body.length > 0 && saysNothing(field, values, headings[index], body)))
      continue
    columns[field] ??= index
  }
  return findUnheaded(settleLooseName(columns, body), headings, body)
}

function saysNothing(
  field: Field,
  values: string[],
  heading: string | undefined,
  body: string[][],
): boolean {
  if (field === 'id') return values.length === 0 || isRowCount(values, heading)
  // A date that every pupil has is the end of the course, not a leaver's.
  if (field === 'leftOn') return values.length === body.length && new Set(values).size === 1
  return false
}

/** Finds the parts of a name that have no heading that is known, by where they stand and how they look. */
function findUnheaded(columns: Columns, headings: string[], body: string[][]): Columns {
  const { name, given, family } = columns
  const isUnknown = (index: number) =>
    !headingOf(headings[index] ?? '') && valuesOf(body, index).length > 0
  if (given !== undefined && family !== undefined) {
    const particle = [family - 1, family + 1, given + 1].find((index) => {
      const values = valuesOf(body, index)
      const isBetween = (index - given) * (index - family) < 0
      const isSure = (cell: string) =>
        SURE_PARTICLE.test(cell) || (isBetween && cell === cell.toLowerCase())
      return isUnknown(index) && values.every((cell) => PARTICLE.test(cell)) && values.some(isSure)
    })
    return particle === undefined ? columns : { particle, ...columns }
  }
  // One heading over two merged cells.
  if (name === undefined || headings[name + 1] || !isUnknown(name + 1)) return columns
  const isSplit =
    mostly(body, (cells) => looksLikeName(cells[name + 1] ?? '')) &&
    !mostly(valuesOf(body, name), (cell) => cell.includes(' '))
  return isSplit ? { ...columns, name: undefined, given: name, family: name + 1 } : columns
}

/** German "Name" beside "Vorname" is the family name; Spanish "Nombre" beside "Apellidos" is not. */
function settleLooseName({ looseName, ...columns }: Columns, body: string[][]): Columns {
  const { given, family } = columns
  if (looseName === undefined || (given !== undefined && family !== undefined)) return columns
  const half = given ?? family
  const holdsHalf = (cells: string[]) =>
    half !== undefined &&
    ` ${cells[looseName]?.replace(',', ' ') ?? ''} `.includes(` ${cells[half] ?? ''} `)
  if (half === undefined || mostly(body, holdsHalf)) return { name: looseName, ...columns }
  return { given: looseName, family: looseName, ...columns }
}

/** An "ID" that only numbers the rows says nothing of who is who. */
function isRowCount(values: string[], heading = ''): boolean {
  return (
    /^(id|number)$/i.test(heading) && values.every((value, index) => Number(value) === index + 1)
  )
}

/** A first row of words above columns of numbers or addresses, in a language that is not known. */
function unknownHeader(rows: string[][]): number {
  const index = rows.findIndex((cells) => cells.filter(Boolean).length > 1)
  const first = rows[index] ?? []
  const isData = (cell: string) => /[\d@]/.test(cell)
  const body = rows.slice(index + 1, index + SAMPLE_ROWS)
  const standsOut = first.some(
    (cell, column) => cell !== '' && mostly(valuesOf(body, column), isData),
  )
  return standsOut && !first.some(isData) ? index : -1
}

/** Without a header, a column is taken only where no other could be meant. */
function columnsByLook(body: string[][]): Columns {
  const used = usedColumns(body).filter((index) =>
    valuesOf(body, index).some((cell) => couldBeName(bareName(cell))),
  )
  const [only, ...others] = used
  if (only === undefined) return {}
  if (others.length === 0) {
    const isLogin = (cell: string) => /^[a-z]+([._][a-z]+\d*|\d+)$/.test(cell)
    const isAlone = usedColumns(body).length === 1
    const values = valuesOf(body, only)
    return mostly(values, isLogin) || (!isAlone && nameLikeColumns(body).length === 0)
      ? {}
      : { name: only }
  }
  const [name, ...rivals] = nameLikeColumns(body)
  if (name === undefined || rivals.length > 0) return {}
  return mostly(valuesOf(body, name), (cell) => /[ \p{Lo}]/u.test(cell)) ? { name } : {}
}

export function nameLikeColumns(body: string[][]): number[] {
  return usedColumns(body).filter((index) =>
    mostly(valuesOf(body, index), (cell) => looksLikeName(bareName(cell))),
  )
}

function withChoices(
  found: Columns,
  chosen: NonNullable<RosterChoices['columns']>,
  headings: string[] = [],
): Columns {
  const kept = Object.entries(found).filter(([field]) =>
    /^(id|role|kind|status|enabled|deleted|leftOn)$/.test(field),
  )
  const picked = Object.entries(chosen).map(([role, column]) => [role, column - 1] as const)
  return Object.fromEntries([...kept, ...picked.filter(([, index]) => !isSecret(headings[index]))])
}

export function usedColumns(rows: string[][]): number[] {
  const used = new Set(
    rows.flatMap((cells) => cells.flatMap((cell, index) => (cell ? [index] : []))),
  )
  return [...used].sort((a, b) => a - b)
}

export function valuesOf(rows: string[][], column: number): string[] {
  return rows.map((cells) => cells[column] ?? '').filter(Boolean)
}

export function mostly<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length
}
