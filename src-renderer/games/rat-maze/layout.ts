/** A maze's shape. Blocks are numbered from 1, row by row. */
export interface Layout {
  rows: number
  columns: number
  /** On the left wall. Without doors, the rat starts and stops anywhere. */
  entrance?: number
  /** On the right wall. */
  exit?: number
}

export interface Place {
  row: number
  column: number
}

export function keypadLayout(ends: 'corner' | 'free'): Layout {
  return { rows: 3, columns: 3, ...(ends === 'corner' && { entrance: 1, exit: 9 }) }
}

export function placeOf(block: number, { columns }: Layout): Place {
  return { row: Math.floor((block - 1) / columns), column: (block - 1) % columns }
}

/** Each move of a path. */
export function stepsOf(path: number[], layout: Layout): { from: Place; to: Place }[] {
  return path.flatMap((block, index) => {
    const before = path[index - 1]
    return before ? { from: placeOf(before, layout), to: placeOf(block, layout) } : []
  })
}

/** Clockwise from facing right. */
export function bearingDegrees(from: Place, to: Place): number {
  return (Math.atan2(to.row - from.row, to.column - from.column) * 180) / Math.PI
}

/** Not wrapped at 360°, so that a CSS transition always turns the rat the short way round. */
export function headingDegrees(path: number[], layout: Layout): number {
  return stepsOf(path, layout).reduce((heading, { from, to }) => {
    const turn = bearingDegrees(from, to) - heading
    return heading + turn - 360 * Math.round(turn / 360)
  }, 0)
}
