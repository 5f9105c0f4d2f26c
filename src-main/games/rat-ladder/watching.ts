import type { Maze, SearchView } from './contract'
import { ENTRANCE, exitOf, linksOf, worthOf } from './search'

/** By speed. */
const PACES = [
  null,
  { ms: 700, steps: 1 },
  { ms: 250, steps: 1 },
  { ms: 90, steps: 1 },
  { ms: 60, steps: 5 },
  { ms: 60, steps: 40 },
]
export const TOP_SPEED = PACES.length - 1

/** The same search as `searchRoutes`, as a value that can be moved on one step at a time. */
export interface Search extends SearchView {
  path: number[]
  /** The block last backed out of: the next one to try is the first above it. */
  left: number
}

export const NEW_SEARCH: Search = {
  path: [ENTRANCE],
  left: -1,
  move: 'forward',
  steps: 1,
  routes: 0,
  bestSoFar: null,
  speed: 2,
}

export function paceOf({ speed }: Search): { ms: number; steps: number } | null {
  return PACES[speed] ?? null
}

export function stepSearch(search: Search, maze: Maze, steps: number): Search {
  const links = linksOf(maze)
  let now = search
  for (let step = 0; step < steps && now.move !== 'done'; step++) now = oneStep(now, maze, links)
  return now
}

function oneStep(search: Search, maze: Maze, links: number[][]): Search {
  const { path, left, bestSoFar } = search
  const here = path.at(-1) ?? ENTRANCE
  const exit = exitOf(maze)
  const next =
    here === exit ? undefined : links[here]?.find((block) => block > left && !path.includes(block))
  if (next === undefined) {
    if (path.length === 1) return { ...search, move: 'done', path: bestSoFar ?? path }
    return { ...search, move: 'dead-end', path: path.slice(0, -1), left: here }
  }
  const longer = { ...search, path: [...path, next], left: -1, steps: search.steps + 1 }
  if (next !== exit) return { ...longer, move: 'forward' }
  const isBetter = !bestSoFar || worthOf(longer.path, maze) > worthOf(bestSoFar, maze)
  const routes = search.routes + 1
  return isBetter
    ? { ...longer, routes, move: 'better', bestSoFar: longer.path }
    : { ...longer, routes, move: 'route' }
}
