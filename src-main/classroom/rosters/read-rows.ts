import { groupBy } from '../../common/lists'
import type { RosterChoices, RosterDoubt, SkippedRow } from '../../protocol/classes'
import { headerScore, isNameField, headingOf } from './headings'
import { columnsUnder, mostly, valuesOf, type Columns, type Layout } from './layout'
import { isNumbered } from './names'
import {
  hasPassed,
  isMarkedAsLeft,
  isTitle,
  isTotalOrRemark,
  mayBeSurname,
  notAName,
  roleOf,
} from './not-pupils'
import { readName, type Cell } from './read-name'
import { isListed, saysOnly } from './word-lists'

/** What a filled row is taken for. Nothing else is read from it. */
export interface RowReading {
  /** From 1. */
  row: number
  /** Blank where it has none. */
  name: string
  /** Blank where the row does not say. */
  className: string
  sourceId: string
  /** Why it is no pupil, if it is not. */
  skip?: SkippedRow['code']
  /** Why that may be wrong. */
  doubt?: RosterDoubt['code']
}

type Verdict = Pick<RowReading, 'skip' | 'doubt'>

/** Reads every filled row but the header. */
export function readRows(
  rows: string[][],
  layout: Layout,
  { columns: chosen, swap }: RosterChoices,
): RowReading[] {
  const headings = rows[layout.header]
  const isAside = asideFinder(rows.slice(layout.header + 1))
  const judgeRole = roleJudge(layout)
  let { columns } = layout
  let isFirst = true
  /** Whether the rows stand under a title such as "Teachers". */
  let adults: 'no' | 'surely' | 'perhaps' = 'no'
  const hasLeftOn = leavingJudge(rows, layout)
  const isBlank = (index: number) => !rows[index]?.some(Boolean)

  function judge(cells: string[], index: number, cell: Cell, name: string): Verdict {
    const [only = '', ...others] = cells.filter(Boolean)
    if (others.length === 0 && saysOnly('adults', only) && !isListed('alsoNames', only)) {
      adults = isBlank(index - 1) ? 'surely' : 'perhaps'
      return { skip: 'note' }
    }
    if (isAside(cells, isFirst)) {
      if (isTitle(only)) adults = 'no'
      return { skip: 'note' }
    }
    const skip = isTotalOrRemark(name) ? 'note' : notAName(name)
    if (skip) return { skip }
    if (adults === 'surely' && isBlank(index - 1)) adults = 'perhaps'
    if (adults === 'surely') return { skip: 'staff' }
    if (adults === 'perhaps') return { skip: 'staff', doubt: 'below-adults' }
    const leaving: Verdict = isMarkedAsLeft(cell) ? { skip: 'left' } : hasLeftOn(cell('leftOn'))
    if (leaving.skip) return leaving
    const role = judgeRole(cell)
    if (role.skip ?? role.doubt) return role
    if (leaving.doubt) return leaving
    return isFirst && !headings && mayBeSurname(only) ? { doubt: 'first-row' } : {}
  }

  return rows.flatMap((cells, index): RowReading[] => {
    if (index === layout.header || !cells.some(Boolean)) return []
    const cell: Cell = (field) => cells[columns[field] ?? -1] ?? ''
    const name = readName(cell, swap)
    const reading = { row: index + 1, name, className: cell('class'), sourceId: cell('id') }
    if (index < layout.header) return [{ ...reading, skip: 'above-header' }]
    if (headings && isHeaderAgain(cells, headings, columns)) {
      if (!chosen && cells.join() !== headings.join()) columns = columnsUnder(cells, [])
      return [{ ...reading, name: '', skip: 'header' }]
    }
    const verdict = judge(cells, index, cell, name)
    isFirst &&= verdict.skip !== undefined
    return [{ ...reading, ...verdict }]
  })
}

function leavingJudge(rows: string[][], { columns }: Layout): (date: string) => Verdict {
  const byDate = groupBy(valuesOf(rows, columns.leftOn ?? -1), (date) => date)
  return (date) => {
    const hasLeft = hasPassed(date, Date.now())
    if (hasLeft === undefined) return { doubt: 'leaving-date' }
    if (!hasLeft) return {}
    // A date that several pupils share may be the end of their term.
    return byDate.get(date)?.length === 1
      ? { skip: 'left' }
      : { skip: 'left', doubt: 'leaving-date' }
  }
}

function roleJudge({ columns, body }: Layout): (cell: Cell) => Verdict {
  const field = columns.role === undefined ? 'kind' : 'role'
  const namesPupils = valuesOf(body, columns[field] ?? -1).some((cell) => roleOf(cell) === 'pupil')
  return (cell) => {
    const role = roleOf(cell(field))
    if (role !== 'unknown') return role === 'adult' ? { skip: 'staff' } : {}
    if (namesPupils) return { skip: 'unknown-role', doubt: 'unknown-role' }
    // A "Type" that calls nobody a pupil is about something else, such as boarding.
    return field === 'role' ? { doubt: 'unknown-role' } : {}
  }
}

/** True of a page's repeated header, and of the header of another table further down. */
function isHeaderAgain(cells: string[], headings: string[], columns: Columns): boolean {
  const column = columns.name ?? columns.familyFirst ?? columns.given ?? columns.family ?? -1
  const filled = cells.filter(Boolean)
  if (cells[column] && cells[column].toLowerCase() === headings[column]?.toLowerCase()) return true
  // "Student" may be a role, and a few names are headings too, so both are asked for.
  const isNameAHeading = !cells[column] || headingOf(cells[column]) !== undefined
  const hasNameHeading = filled.some(
    (cell) =>
      isNameField(headingOf(cell)?.field) &&
      !isListed('pupil', cell) &&
      !isListed('alsoNames', cell),
  )
  return isNameAHeading && hasNameHeading && headerScore(cells) > 1001
}

/** Tells the titles and footers among the rows, by how they differ from the rest. */
function asideFinder(body: string[][]): (cells: string[], isFirst: boolean) => boolean {
  const sample = body
    .slice(0, 200)
    .map((cells) => cells.filter(Boolean))
    .filter((cells) => cells.length > 0)
  const isTable = mostly(sample, (cells) => cells.length > 1)
  const isNumberedList = mostly(sample, ([first = '']) => isNumbered(first))
  const areTitlesNames =
    sample.length > 1 && sample.every(([first = '']) => isTitle(first) && !mayBeSurname(first))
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
    if (isTotalOrRemark(first) || (isTitle(first) && !areTitlesNames && !mayBeSurname(first)))
      return true
    if (isTable) return /\d/.test(first) || first.split(' ').length > 5
    return isFirst && isNumberedList
  }
}
