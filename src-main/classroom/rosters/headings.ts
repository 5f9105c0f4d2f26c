import HEADINGS from './headings.json' with { type: 'json' }
import { entriesOf, isListed, plain, PUPIL_PATTERN } from './word-lists'

/**
 * What a column holds. headings.json has each one's headings by language, the more telling first.
 * `looseName` is a whole name, or whichever half has no column of its own. `kind` may be a role.
 */
export type Field = keyof (typeof HEADINGS)['en'] | 'secondFamily'

export interface Heading {
  field: Field
  /** Of two columns for one field, the lower is used. */
  rank: number
}

const OF_PUPIL = new RegExp(`(?:des|der|del?|dela|do|da|of|ofthe)?(?:${PUPIL_PATTERN})$`)
const PUPILS_OWN = new RegExp(`^(?:${PUPIL_PATTERN})`)
const LEGAL = /^(legal|official)|(legal|officiel)$/

const KNOWN = new Map(
  Object.values(HEADINGS).flatMap((language, place) =>
    Object.entries(language).flatMap(([field, list]) =>
      entriesOf(list).map(
        (spelling, rank) =>
          [spelling, { field: field as Field, rank: rank + Math.min(place, 1) * 20 }] as const,
      ),
    ),
  ),
)

/** Only a whole heading counts, so "Teacher name" and "Parent surname" are never the pupil's. */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > 80) return undefined
  // A count may stand before the word for pupils: "28 élèves".
  const uncounted = /^\d+ (.+)/.exec(cell)?.[1] ?? ''
  if (isListed('pupil', uncounted)) return { field: 'looseName', rank: 99 }
  return lookUp(plain(cell)) ?? lookUp(plain(cell.replace(/[([].*[)\]]/, '')))
}

function lookUp(text: string): Heading | undefined {
  if (text === '') return undefined
  const exact = KNOWN.get(text)
  if (exact) return exact
  for (const rest of [text.replace(PUPILS_OWN, ''), text.replace(OF_PUPIL, '')]) {
    if (rest === text) continue
    if (rest === '') return { field: 'looseName', rank: -50 }
    // "Reg Child" is a pupil, not a pupil's registration group.
    const isName = isListed('alsoNames', rest) && isListed('alsoNames', text.replace(rest, ''))
    const own = isName ? undefined : lookUp(rest)
    if (own) return { field: own.field, rank: own.rank - 100 }
  }
  const legal = LEGAL.test(text) ? lookUp(text.replace(LEGAL, '')) : undefined
  return legal && { field: legal.field, rank: legal.rank + 50 }
}

export const NAME_FIELDS: Field[] = [
  'preferredGiven',
  'given',
  'family',
  'name',
  'familyFirst',
  'looseName',
]

export function isNameField(field: Field | undefined): boolean {
  return field !== undefined && NAME_FIELDS.includes(field)
}

/** Such a column is never shown or kept, even if it is chosen by mistake. */
export function isSecret(heading = ''): boolean {
  return /passw|kennwort|motdepasse|contrasena|birth|^dob$|geburtsd|datedenaissance|nacimiento/.test(
    plain(heading),
  )
}

const HEADER_WITHIN_ROWS = 40

/** How much a row is like a header: 0 for not at all. One that has a name column beats any other. */
export function headerScore(cells: string[]): number {
  const fields = cells.flatMap((cell) => headingOf(cell)?.field ?? [])
  // "Nia", "Reg" and "Child" are names too, so a header needs some other heading.
  const isSure = (cell: string) => headingOf(cell) && !isListed('alsoNames', cell)
  const isAlone = fields.length === 1 && cells.filter(Boolean).length === 1
  if (!cells.some(isSure) && !(isAlone && cells.some((cell) => isListed('pupil', cell)))) return 0
  if (fields.some(isNameField)) return 1000 + fields.length
  return fields.length * 2 > cells.filter(Boolean).length ? fields.length : 0
}

export function findHeader(rows: string[][]): { index: number; score: number; hasNames: boolean } {
  const scores = rows.slice(0, HEADER_WITHIN_ROWS).map((cells, index) => {
    // "Student" with "Student" above or below it is a role.
    const isRole = (cell: string, column: number) =>
      isListed('pupil', cell) &&
      [index - 1, index + 1].some((other) => rows[other]?.[column] === cell)
    const score = headerScore(cells.filter((cell, column) => !isRole(cell, column)))
    // Further down, "N" beside a number is a mark.
    const isData = cells.some((cell) => /^[\d./-]+$|@/.test(cell)) && score < 1002
    const isWide = cells.filter(Boolean).length > 1
    // Below the names, "28 pupils" is a total.
    const isTotal = !isWide && cells.some((cell) => /^\d+ /.test(cell))
    return isTotal || (isData && index > 0) || (score === 1 && index > 0 && isWide) ? 0 : score
  })
  const score = Math.max(0, ...scores)
  return { index: score === 0 ? -1 : scores.indexOf(score), score, hasNames: score > 1000 }
}
