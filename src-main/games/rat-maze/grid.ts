import { ARROWS, BLOCKS, type Arrow, type Block } from '../../protocol/parts'
import type { MazeOptions } from './contract'

const SIDE = 3
export const ENTRANCE: Block = 1
const EXIT: Block = 9

const STEPS: Record<Arrow, [rows: number, columns: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
}

export type Ends = MazeOptions['ends']

export function blockTowards(from: Block, arrow: Arrow): Block | undefined {
  const [rows, columns] = STEPS[arrow]
  const row = Math.floor((from - 1) / SIDE) + rows
  const column = ((from - 1) % SIDE) + columns
  return column >= 0 && column < SIDE ? BLOCKS[row * SIDE + column] : undefined
}

export function legalMoves(path: readonly Block[], ends: Ends): Block[] {
  const here = path.at(-1)
  if (here === undefined) return ends === 'free' ? [...BLOCKS] : [ENTRANCE]
  const neighbours = ARROWS.map((arrow) => blockTowards(here, arrow))
  return BLOCKS.filter((block) => neighbours.includes(block) && !path.includes(block))
}

export function cameOut(path: readonly Block[], ends: Ends): boolean {
  return ends === 'free' ? path.length > 0 : path.at(-1) === EXIT
}

/** Every legal path that begins with `start`, itself included. */
export function allPaths(ends: Ends, start: Block[] = []): Block[][] {
  return [start, ...legalMoves(start, ends).flatMap((block) => allPaths(ends, [...start, block]))]
}
