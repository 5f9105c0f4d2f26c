import { times } from '../lists'
import type { Maze } from './contract'

export const ENTRANCE = 0

export function exitOf({ side }: Maze): number {
  return side * side - 1
}

/** For each block, those that a rat can step to, in rising order. */
export function linksOf({ side, walls }: Maze): number[][] {
  const isOpen = (a: number, b: number): boolean =>
    !walls.some(([low, high]) => low === Math.min(a, b) && high === Math.max(a, b))
  return times(side * side, (block) => {
    const column = block % side
    const around = [
      block - side,
      column > 0 ? block - 1 : -1,
      column < side - 1 ? block + 1 : -1,
      block + side,
    ]
    return around.filter((other) => other >= 0 && other < side * side && isOpen(block, other))
  })
}

export function eatenOn(path: readonly number[], { paneer }: Maze): number {
  return paneer.filter((block) => path.includes(block)).length
}

/** More paneer first, then the shorter path. Higher is better. */
export function worthOf(path: readonly number[], maze: Maze): number {
  return eatenOn(path, maze) * maze.side ** 2 - path.length
}

export interface Survey {
  best: number[] | null
  routes: number
  steps: number
}

/** Backtracks through every route that begins with `start`. Null if that takes over `mostSteps`. */
export function survey(
  maze: Maze,
  start: readonly number[] = [ENTRANCE],
  mostSteps = Infinity,
): Survey | null {
  const links = linksOf(maze)
  const exit = exitOf(maze)
  const path = [...start]
  const visited = links.map((_, block) => start.includes(block))
  const found: Survey = { best: null, routes: 0, steps: 0 }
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

/** The route of a rat that always goes for the nearest piece, and then for the exit. */
export function greedyRoute(maze: Maze): number[] {
  const links = linksOf(maze)
  const exit = exitOf(maze)

  function walk(path: number[], isGoal: (block: number) => boolean): number[] | undefined {
    const seen = new Set(path)
    const queue = [path]
    for (const way of queue) {
      for (const next of links[way.at(-1) ?? ENTRANCE] ?? []) {
        if (seen.has(next)) continue
        if (isGoal(next)) return [...way, next]
        seen.add(next)
        if (next !== exit) queue.push([...way, next])
      }
    }
    return undefined
  }

  let path = [ENTRANCE]
  for (;;) {
    const longer = walk(path, (block) => maze.paneer.includes(block))
    if (!longer) return walk(path, (block) => block === exit) ?? path
    path = longer
  }
}
