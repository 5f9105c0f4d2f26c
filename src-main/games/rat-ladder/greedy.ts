import type { Maze } from './contract'
import { ENTRANCE, exitOf, linksOf } from './search'

/** Every route of a rat that goes for a nearest piece, and then for the exit, however it breaks ties. */
export function greedyRoutes(maze: Maze): number[][] {
  const links = linksOf(maze)
  const exit = exitOf(maze)

  function shortestWays(path: number[], goals: number[]): number[][] {
    const seen = new Set(path)
    let ways = [path]
    while (ways.length > 0) {
      const longer = ways.flatMap((way) =>
        (links[way.at(-1) ?? ENTRANCE] ?? [])
          .filter((next) => !seen.has(next))
          .map((next) => ({ next, way: [...way, next] })),
      )
      const there = longer.filter(({ next }) => goals.includes(next))
      if (there.length > 0) return there.map(({ way }) => way)
      for (const { next } of longer) seen.add(next)
      ways = longer.filter(({ next }) => next !== exit).map(({ way }) => way)
    }
    return []
  }

  function goOn(path: number[]): number[][] {
    const fed = shortestWays(path, maze.paneer)
    return fed.length > 0 ? fed.flatMap(goOn) : shortestWays(path, [exit])
  }

  return goOn([ENTRANCE])
}
