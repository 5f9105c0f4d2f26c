import { groupBy } from '../../common/lists'
import type { RosterChoices, RosterQuestion } from '../../protocol/classes'
import { nameKey } from '../classes/operations'
import { wordsOf } from './word-lists'

export interface Person {
  name: string
  className: string
  sourceHash: string | null
}
export type Listed = Person & { key: string; row: number; editedName?: string }
/** `listedName` is what the last list called them. It differs from `name` after a teacher's rename. */
export type Known = Person & { id: number; listedName: string; shownName: string; turns: number }

const classAndName = ({ name, className }: Person) => `${nameKey(className)}\n${nameKey(name)}`
const inOneClass = (a: Person, b: Person) => nameKey(a.className) === nameKey(b.className)

/** The same for names that differ only in accents, their spelling out, punctuation or the order of words. */
function roughKey({ name, className }: Person): string {
  const folded = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[ßłøđıæ]/g, (letter) => FOLDED[letter] ?? letter)
  const words = wordsOf(folded).map((word) => word.replace(/([aou])e/g, '$1'))
  return [nameKey(className), ...words.sort(), name.replace(/\D/g, '')].join('\n')
}

const FOLDED: Partial<Record<string, string>> = { ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ı: 'i', æ: 'a' }
const asListed = (pupil: Known): Person => ({ ...pupil, name: pupil.listedName })

function shareAName(a: Person, b: Known): boolean {
  const words = nameKey(a.name).split(' ')
  return nameKey(`${b.name} ${b.listedName}`)
    .split(' ')
    .some((word) => words.includes(word))
}

/** Says which pupil each row is. A row with no match and no question is a new pupil. */
export function matchPupils(
  listed: Listed[],
  known: Known[],
  answers: RosterChoices['answers'] = {},
): { matches: Map<Listed, Known>; questions: RosterQuestion[] } {
  const matches = new Map<Listed, Known>()
  const taken = new Set<Known>()
  const doubts = new Map<Listed, Known[]>()
  const isFree = (pupil: Known) => !taken.has(pupil)
  const undecided = () => listed.filter((row) => !matches.has(row) && !doubts.has(row))
  function pair(row: Listed, pupil: Known | undefined) {
    if (!pupil) return
    matches.set(row, pupil)
    taken.add(pupil)
  }

  // An id alone is not enough, for two systems may give the same one to different pupils.
  const byHash = groupBy(known, ({ sourceHash }) => sourceHash)
  const withIdOf = (row: Listed) =>
    (row.sourceHash && byHash.get(row.sourceHash)?.filter(isFree)) || []
  for (const row of listed) {
    const namesake = withIdOf(row).find(({ name, listedName }) =>
      [name, listedName].some((each) => nameKey(each) === nameKey(row.name)),
    )
    pair(row, namesake)
  }

  // A pupil whom the teacher has renamed may come under either name.
  for (const pupils of [
    groupBy(known, (pupil) => classAndName(asListed(pupil))),
    groupBy(known, classAndName),
  ]) {
    for (const [key, rows] of groupBy(undecided(), classAndName)) {
      const namesakes = pupils.get(key)?.filter(isFree) ?? []
      if (namesakes.length === 0) continue
      if (areInterchangeable(rows, namesakes))
        rows.forEach((row, index) => pair(row, namesakes[index]))
      else for (const row of rows) doubts.set(row, namesakes)
    }
  }

  const alike = groupBy(
    known.flatMap((pupil) =>
      [pupil, asListed(pupil)].map((person) => ({ pupil, key: roughKey(person) })),
    ),
    ({ key }) => key,
  )
  for (const row of undecided()) {
    const sameId = withIdOf(row)
    const likely = sameId.find((pupil) => inOneClass(row, pupil) && shareAName(row, pupil))
    const possible = sameId.filter((pupil) => inOneClass(row, pupil) || shareAName(row, pupil))
    const spelledAlike = (alike.get(roughKey(row)) ?? [])
      .map(({ pupil }) => pupil)
      .filter(({ sourceHash }) => sourceHash === null || row.sourceHash === null)
    if (likely) pair(row, likely)
    else doubts.set(row, [...new Set([...possible, ...spelledAlike])])
  }

  const questions = listed.flatMap((row) => {
    const { key } = row
    const candidates = doubts.get(row)?.filter(isFree) ?? []
    const chosen = candidates.find(({ id }) => id === answers[key])
    pair(row, chosen)
    if (candidates.length === 0 || matches.has(row) || answers[key] === 'new') return []
    const choices = candidates
      .slice(0, 20)
      .map(({ id, shownName: name, className, turns }) => ({ id, name, className, turns }))
    return [{ key, row: row.row, name: row.name, className: row.className, candidates: choices }]
  })
  return { matches, questions }
}

/** True where pairing namesakes in order cannot give anyone another's history. */
function areInterchangeable(rows: Listed[], pupils: Known[]): boolean {
  if (rows.length !== pupils.length) return false
  if (rows.every(({ sourceHash }) => sourceHash === null)) return true
  if (pupils.some(({ sourceHash }) => sourceHash !== null)) return false
  return pupils.length === 1 || pupils.every(({ turns }) => turns === 0)
}
