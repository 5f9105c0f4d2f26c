import { Dice, seedDice } from '../../common/dice'
import { range } from '../../common/lists'
import { LADDER_LEVELS } from '../../protocol/play'
import type { Maze } from './contract'
import { eatenOn, ENTRANCE, exitOf, linksOf, searchRoutes, worthOf } from './search'

/** Up to here, going for the nearest piece may do. */
export const GENTLE_LEVELS = 3
/** Bounds the work of a hint, which searches on the timing thread. */
export const MOST_STEPS = 10_000
const LEVELS_A_SIDE = LADDER_LEVELS / 3

export interface Level extends Maze {
  best: number[]
}

/**
 * Play reads the levels from levels.json, which
 * `ARCADE_SLOW_TESTS=1 npx vitest run rat-ladder -u` writes. Stars are
 * stored by a level's number, so a level that has been released must never change.
 */
export function generateLevel(level: number): Level {
  const dice = new Dice(seedDice(level))
  const side = 4 + Math.floor((level - 1) / LEVELS_A_SIDE)
  const rung = (level - 1) % LEVELS_A_SIDE
  const gaps = linksOf({ side, walls: [], paneer: [] }).flatMap((others, block) =>
    others.filter((other) => other > block).map((other): [number, number] => [block, other]),
  )
  for (;;) {
    // Fewer walls mean more routes to choose from.
    const walls = dice.draw(gaps, Math.round(gaps.length * (0.22 - rung * 0.005)))
    const paneer = dice.draw(range(2, side * side - 1), side - 2 + Math.floor(rung / 2))
    const maze = {
      side,
      walls: walls.sort((a, b) => a[0] - b[0] || a[1] - b[1]),
      paneer: paneer.sort((a, b) => a - b),
    }
    const { best, routes = 0 } = searchRoutes(maze, undefined, MOST_STEPS) ?? {}
    if (!best || routes < 6 + level || eatenOn(best, maze) < paneer.length) continue
    const isGreedyBest = greedyRoutes(maze).some(
      (route) => worthOf(route, maze) === worthOf(best, maze),
    )
    if (isGreedyBest === level <= GENTLE_LEVELS) return { ...maze, best }
  }
}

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
