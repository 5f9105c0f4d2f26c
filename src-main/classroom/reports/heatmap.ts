import type { Operator } from '../../protocol/maths'
import { BANDS, type Heatmap } from '../../protocol/reports'
import type { PupilCell } from './recent-answers'
import { commutes, figuresOf, groups, keyOf } from './tallies'

export function heatmapOf(operator: Operator, pupilCells: PupilCell[]): Heatmap {
  const cells = groups(pupilCells, keyOf)
    .map((group) => {
      const [{ row, column }] = group
      return { row, column, pupils: group.length, ...figuresOf(group) }
    })
    .sort((a, b) => keyOf(a) - keyOf(b))
  const tables = BANDS.flatMap((table) => {
    const inTable = cells.filter(
      ({ row, column }) => row === table || (commutes(operator) && column === table),
    )
    return inTable.length > 0 ? [{ table, ...figuresOf(inTable) }] : []
  })
  return { operator, cells, tables }
}
