import { range } from '../../common/lists'
import type { Maze } from './contract'

export const ENTRANCE = 1

export function exitOf({ side }: Maze): number {
  return side * side
}

/** By block number, those that a rat can step to, in rising order. */
export function linksOf({ side, walls }: Maze): number[][] {
  const isOpen = (a: number, b: number): boolean =>
    !walls.some(([low, high]) => low === Math.min(a, b) && high === Math.max(a, b))
  return range(0, side * side).map((block) => {
    if (block < ENTRANCE) return []
    const column = (block - 1) % side
    const around = [
      block - side,
      column > 0 ? block - 1 : -1,
      column < side - 1 ? block + 1 : -1,
      block + side,
    ]
    return around.filter(
      (other) => other >= ENTRANCE && other <= side * side && isOpen(block, other),
    )
  })
}

export function eatenOn(path: readonly number[], { paneer }: Maze): number {
  return paneer.filter((block) => path.includes(block)).length
}

/** More paneer first, then the shorter path. Higher is better. */
export function worthOf(path: readonly number[], maze: Maze): number {
  return eatenOn(path, maze) * maze.side ** 2 - path.length
}

export interface SearchResult {
  best: number[] | null
  routes: number
  steps: number
}

/** Backtracks through every route that begins with `start`. Null if that takes over `mostSteps`. */
export function searchRoutes(
  maze: Maze,
  start: readonly number[] = [ENTRANCE],
  mostSteps = Infinity,
): SearchResult | null {
  const links = linksOf(maze)
  const exit = exitOf(maze)
  const path = [...start]
  const visited = links.map((_, block) => start.includes(block))
  const found: SearchResult = { best: null, routes: 0, steps: 0 }
  let bestWorth = -Infinity

  function goOn(here: number): void {
    if (++found.steps > mostSteps) return
    if (here === exit) {
      found.routes += 1
      const worth = worthOf(path, maze)
      if (worth > bestWorth) [found.best, bestWorth] = [[...path], worth]
      return
    }
    for (const next of links[here] ?? []) {
      if (visited[next]) continue
      visited[next] = true
      path.push(next)
      goOn(next)
      path.pop()
      visited[next] = false
    }
  }

  goOn(path.at(-1) ?? ENTRANCE)
  return found.steps > mostSteps ? null : found
}
