import { ARROWS, BLOCKS, type Arrow, type Block } from '../../protocol/parts'
import type { MazeMargin, MazeOptions, Route } from './contract'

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

type TimedRoute = Route & { tookMs?: number | null }

/** Which of two runs ranks higher (0 or 1) and on what, or null for a draw. */
export function rank(
  first: TimedRoute,
  second: TimedRoute,
  { ends, ties }: Pick<MazeOptions, 'ends' | 'ties'>,
): { winner: number; by: MazeMargin } | null {
  const leads: [MazeMargin, number][] = [
    ['came-out', Number(cameOut(first.path, ends)) - Number(cameOut(second.path, ends))],
    ['paneer', first.eaten.length - second.eaten.length],
    ['shorter', second.path.length - first.path.length],
    ['quicker', ties === 'quicker' ? (second.tookMs ?? 0) - (first.tookMs ?? 0) : 0],
  ]
  const decisive = leads.find(([, lead]) => lead !== 0)
  return decisive ? { winner: decisive[1] > 0 ? 0 : 1, by: decisive[0] } : null
}

export function bestRoute(paneer: readonly Block[], ends: Ends): Route {
  return allPaths(ends)
    .map((path) => ({ path, eaten: path.filter((block) => paneer.includes(block)) }))
    .reduce((best, route) =>
      rank(best, route, { ends, ties: 'draw' })?.winner === 1 ? route : best,
    )
}
