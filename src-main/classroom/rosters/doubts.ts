import type { RosterChoices, RosterDoubt } from '../../protocol/classes'
import { groupBy } from '../../common/lists'
import { headingOf, isNameField } from './headings'
import { mostly, nameColumns, nameLikeColumns, usedColumns, valuesOf } from './layout'
import { looksLikeFullName, looksLikeName } from './names'
import { ADULT, isTitle, notAName } from './not-pupils'
import type { RowReading } from './read-rows'
import type { Table } from './tables'
import { hasWord, plain, saysOnly, wordsOf } from './word-lists'

/** A doubt about a table. One that has `rows` is settled by ticking or unticking each of them. */
export interface Doubt {
  code: RosterDoubt['code']
  /** From 1. */
  column?: number
  rows?: number[]
}

/** A column with no more values than this, often repeated, names groups or tables. */
const MOST_GROUPS = 6

const isHalf = (name: string) => !/[ \p{Lo}]/u.test(name)
const headingsOf = ({ rows, layout }: Table) => rows[layout.header] ?? []

/** The columns, from 0, that are not read although their text looks like names of pupils. */
export function unusedNameColumns(table: Table): number[] {
  const { columns, body } = table.layout
  return nameLikeColumns(body).filter((index) => {
    const heading = headingsOf(table)[index] ?? ''
    const field = headingOf(heading)?.field
    const values = valuesOf(body, index)
    const isExplained =
      Object.values(columns).includes(index) ||
      (field && !isNameField(field)) ||
      ADULT.test(plain(heading))
    const different = new Set(values).size
    return !isExplained && (different * 2 > values.length || different > MOST_GROUPS)
  })
}

/** Everything about a table's reading that a person should look at before it is imported. */
export function doubtsAbout(table: Table, choices: RosterChoices): Doubt[] {
  const pupils = table.readings.filter(({ skip }) => !skip)
  const doubted = groupBy(table.readings, ({ doubt }) => doubt)
  return [
    ...(choices.columns ? [] : columnDoubts(table, pupils)),
    ...[...doubted].flatMap(([code, rows]) =>
      code ? [{ code, rows: rows.map(({ row }) => row) }] : [],
    ),
    ...firstRowDoubts(table, pupils),
    ...aboveHeaderDoubts(table),
    ...repeatDoubts(table, pupils),
    ...(table.hasSeveralClasses ? [{ code: 'several-classes' } as const] : []),
    ...(areNotPupils(table, pupils, choices.fileName) ? [{ code: 'not-pupils' } as const] : []),
  ]
}

function columnDoubts(table: Table, pupils: RowReading[]): Doubt[] {
  const { columns, body, header } = table.layout
  const headings = headingsOf(table)
  const unused = unusedNameColumns(table)
  const other = unused.find((index) => mostly(body, (cells) => Boolean(cells[index])))
  const read = nameColumns(columns).filter((index) => valuesOf(body, index).length > 0)
  const areHalves = mostly(pupils, ({ name }) => isHalf(name))
  const isFamilyOnly = read.length === 1 && read[0] === columns.family
  if (areHalves && (other !== undefined || isFamilyOnly)) {
    return [{ code: 'half-name', column: other === undefined ? undefined : other + 1 }]
  }
  const { family } = columns
  if (family !== undefined && header >= 0 && !headings[family]) return [{ code: 'name-order' }]
  const isLogin = (cell: string) =>
    /\d|\p{Ll}{2}\p{Lu}|\p{Ll}[._]\p{Ll}/u.test(cell) && !/^Ma?c/.test(cell)
  const logins = read.find((index) => other !== undefined && mostly(valuesOf(body, index), isLogin))
  if (logins !== undefined) return [{ code: 'log-ins', column: logins + 1 }]

  const used = new Set(usedColumns(body))
  const isSecondList = (index: number) =>
    read.some((each) => plain(headings[each] ?? '') === plain(headings[index] ?? '')) ||
    (!used.has(index - 1) && index > 0 && mostly(valuesOf(body, index), looksLikeFullName))
  const second = unused.find(isSecondList)
  return second === undefined ? [] : [{ code: 'more-names', column: second + 1 }]
}

/** Without a known header, a first row that differs from the others may be a heading in another language. */
function firstRowDoubts({ layout, rows }: Table, pupils: RowReading[]): Doubt[] {
  const [first] = pupils
  // A heading may come again on each page.
  const others = pupils.filter(({ name }) => name !== first?.name)
  if (layout.header >= 0 || !first || first.doubt || others.length === 0) return []
  const differs = (test: (name: string) => boolean) =>
    test(first.name) && !others.some(({ name }) => test(name))
  const hasHeadingWord = (name: string) =>
    name.includes(' ') &&
    wordsOf(name).some((word) => isNameField(headingOf(word)?.field)) &&
    !/\d/.test(name)
  const standsAlone = (rows[first.row - 1] ?? []).some(
    (cell, column) =>
      /^\D+$/.test(cell) && others.every(({ row }) => /\d/.test(rows[row - 1]?.[column] ?? '')),
  )
  const isOdd =
    (standsAlone && others.length > 1) ||
    differs(hasHeadingWord) ||
    differs((name) => / \p{Ll}+$/u.test(name)) ||
    differs((name) => /^[\p{Lu} ]{4,}$/u.test(name)) ||
    (others.length > 1 && differs((name) => /^\p{LC}+$/u.test(name)))
  const alike = pupils.filter(({ name }) => name === first.name).map(({ row }) => row)
  return isOdd ? [{ code: 'first-row', rows: alike }] : []
}

/** A title or a teacher's name may stand above a header, but a run of names suggests that it is none. */
function aboveHeaderDoubts({ readings }: Table): Doubt[] {
  const isPupilLike = (name: string) =>
    looksLikeName(name) &&
    !isTitle(name) &&
    !notAName(name) &&
    !hasWord('notPeople', name) &&
    !ADULT.test(plain(name))
  const rows = readings.flatMap(({ row, name, skip }) =>
    skip === 'above-header' && isPupilLike(name) ? [row] : [],
  )
  return rows.length > 2 ? [{ code: 'names-above', rows }] : []
}

function repeatDoubts(table: Table, pupils: RowReading[]): Doubt[] {
  const repeats = (keyOf: (pupil: RowReading) => string) =>
    [...groupBy(pupils, keyOf)].flatMap(([key, rows]) => (key && rows.length > 1 ? [rows] : []))
  const sharedIds = repeats(({ sourceId }) => sourceId).filter(
    (rows) => new Set(rows.map(({ name }) => name)).size > 1,
  )
  if (sharedIds.length > 0)
    return [{ code: 'shared-id', rows: sharedIds.flat().map(({ row }) => row) }]

  // With no ids, a row for each parent looks like several children of one name.
  const namesakes = repeats(({ sourceId, name, className }) =>
    sourceId ? '' : `${className}\n${name}`,
  )
  const hasContacts = headingsOf(table).some((heading) => ADULT.test(plain(heading)))
  const isCommon = namesakes.length > 1 && namesakes.flat().length * 2 > pupils.length
  if (namesakes.length === 0 || !(hasContacts || isCommon)) return []
  return [
    {
      code: 'repeated-name',
      rows: namesakes.flatMap((rows) => rows.slice(1)).map(({ row }) => row),
    },
  ]
}

function areNotPupils(table: Table, pupils: RowReading[], fileName = ''): boolean {
  if (mostly(pupils, ({ name }) => hasWord('notPeople', name))) return true
  const { role, kind, class: className } = table.layout.columns
  const headings = headingsOf(table)
  const speaksOfPupils =
    (role ?? kind ?? className) !== undefined ||
    headings.some((heading) => hasWord('pupil', heading))
  const hasStaffIds = headings.some((heading) =>
    /^(teacher|staff|employee)(id|number|no)$|^(jobtitle|salary)$/.test(plain(heading)),
  )
  return !speaksOfPupils && (hasStaffIds || saysOnly('adults', fileName.replace(/\.\w+$/, '')))
}
