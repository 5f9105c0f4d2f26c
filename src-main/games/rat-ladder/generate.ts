import { Dice, seedDice } from '../../common/dice'
import { range } from '../../common/lists'
import { LADDER_LEVELS } from '../../protocol/play'
import type { Maze } from './contract'
import { greedyRoutes } from './greedy'
import { eatenOn, linksOf, survey, worthOf } from './search'

/** Up to here, going for the nearest piece may do. */
export const GENTLE_LEVELS = 3
/** Bounds the work of a hint, which searches on the timing thread. */
export const MOST_STEPS = 10_000
const LEVELS_A_SIDE = LADDER_LEVELS / 3

export interface Level extends Maze {
  best: number[]
}

/**
 * Play reads the levels from levels.json, which `npx vitest run rat-ladder -u` writes. Stars are
 * stored by a level's number, so a level that has been released must never change.
 */
export function generateLevel(level: number): Level {
  const dice = new Dice(seedDice(level))
  const side = 4 + Math.floor((level - 1) / LEVELS_A_SIDE)
  const rung = (level - 1) % LEVELS_A_SIDE
  const doors = linksOf({ side, walls: [], paneer: [] }).flatMap((others, block) =>
    others.filter((other) => other > block).map((other): [number, number] => [block, other]),
  )
  for (;;) {
    // Fewer walls mean more routes to choose from.
    const walls = dice.draw(doors, Math.round(doors.length * (0.22 - rung * 0.005)))
    const paneer = dice.draw(range(2, side * side - 1), side - 2 + Math.floor(rung / 2))
    const maze = {
      side,
      walls: walls.sort((a, b) => a[0] - b[0] || a[1] - b[1]),
      paneer: paneer.sort((a, b) => a - b),
    }
    const { best, routes = 0 } = survey(maze, undefined, MOST_STEPS) ?? {}
    if (!best || routes < 6 + level || eatenOn(best, maze) < paneer.length) continue
    const isGreedyBest = greedyRoutes(maze).some(
      (route) => worthOf(route, maze) === worthOf(best, maze),
    )
    if (isGreedyBest === level <= GENTLE_LEVELS) return { ...maze, best }
  }
}
