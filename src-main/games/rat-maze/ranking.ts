import type { Block } from '../../protocol/parts'
import type { MazeMargin, MazeOptions, Route } from './contract'
import { allPaths, cameOut, type Ends } from './grid'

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
