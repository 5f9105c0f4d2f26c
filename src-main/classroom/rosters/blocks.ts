import { findHeader, headingOf, isNameField } from './headings'
import { usedColumns } from './layout'
import { ADULT } from './not-pupils'
import { plain } from './word-lists'

/**
 * Cuts a sheet into the lists that stand side by side on it, each under the same headings. A block
 * keeps its rows' numbers and its columns' places: the other blocks' cells are only blanked.
 */
export function blocksOf(rows: string[][]): string[][][] {
  const { index: header, hasNames } = findHeader(rows)
  const headings = (rows[header] ?? []).map(plain)
  const first = headings.findIndex(Boolean)
  const name = headings.findIndex((heading) => isNameField(headingOf(heading)?.field))
  if (!hasNames || name < 0) return [rows]

  const starts = headings.flatMap((heading, column) =>
    heading === headings[name] && headings[column - name + first] === headings[first]
      ? [column - name + first]
      : [],
  )
  const used = new Set(usedColumns(rows.slice(header)))
  // "First, Last, First, Last" with no gap and no numbers may be a child and a parent.
  const standsApart = (start: number) => !used.has(start - 1) || name > first
  const isOverAdults = rows
    .slice(0, header)
    .some((cells) => cells.slice(starts[1]).some((cell) => ADULT.test(plain(cell))))
  if (starts.length < 2 || isOverAdults || !starts.slice(1).every(standsApart)) return [rows]

  return starts.map((start, block) => {
    const [from, to] = [block === 0 ? 0 : start, starts[block + 1] ?? Infinity]
    return rows.map((cells) =>
      cells.map((cell, column) => (column >= from && column < to ? cell : '')),
    )
  })
}
