import type { RosterChoices, RosterQuestion } from '../../protocol/classes'
import { nameKey } from '../classes/operations'

export interface Person {
  name: string
  className: string
  sourceHash: string | null
}
export type Listed = Person & { row: number }
export type Known = Person & { id: number; turns: number }

function groupBy<Item>(
  items: Item[],
  keyOf: (item: Item) => string | null,
): Map<string | null, Item[]> {
  const groups = new Map<string | null, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (key !== null && !groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

const classAndName = ({ name, className }: Person) => `${nameKey(className)}\n${nameKey(name)}`
const inOneClass = (a: Person, b: Person) => nameKey(a.className) === nameKey(b.className)

function shareAName(a: Person, b: Person): boolean {
  const words = nameKey(a.name).split(' ')
  return nameKey(b.name)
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
  const unmatched = () => listed.filter((row) => !matches.has(row))
  function pair(row: Listed, pupil: Known | undefined) {
    if (!pupil) return
    matches.set(row, pupil)
    taken.add(pupil)
  }

  // An id alone is not enough, for two systems may give the same one to different pupils.
  const byHash = groupBy(known, ({ sourceHash }) => sourceHash)
  const withIdOf = (row: Listed) => byHash.get(row.sourceHash)?.filter(isFree) ?? []
  for (const row of listed) {
    const namesake = withIdOf(row).find(({ name }) => nameKey(name) === nameKey(row.name))
    pair(row, namesake)
  }

  const byClassAndName = groupBy(known, classAndName)
  for (const [key, rows] of groupBy(unmatched(), classAndName)) {
    const namesakes = byClassAndName.get(key)?.filter(isFree) ?? []
    if (namesakes.length === 0) continue
    if (areInterchangeable(rows, namesakes))
      rows.forEach((row, index) => pair(row, namesakes[index]))
    else for (const row of rows) doubts.set(row, namesakes)
  }

  for (const row of unmatched().filter((row) => !doubts.has(row))) {
    const sameId = withIdOf(row)
    const likely = sameId.find((pupil) => inOneClass(row, pupil) && shareAName(row, pupil))
    const possible = sameId.filter((pupil) => inOneClass(row, pupil) || shareAName(row, pupil))
    if (likely) pair(row, likely)
    else doubts.set(row, possible)
  }

  const questions = listed.flatMap((row, index) => {
    const key = String(index)
    const candidates = doubts.get(row)?.filter(isFree) ?? []
    const chosen = candidates.find(({ id }) => id === answers[key])
    pair(row, chosen)
    if (candidates.length === 0 || matches.has(row) || answers[key] === 'new') return []
    const choices = candidates
      .slice(0, 20)
      .map(({ id, name, className, turns }) => ({ id, name, className, turns }))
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
