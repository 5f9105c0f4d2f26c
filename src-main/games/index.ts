import type { Game } from './game'
import { mindSolve } from './mind-solve'
import { ratMaze } from './rat-maze'
import { whackAMole } from './whack-a-mole'

/** In menu order. */
export const GAMES: readonly Game[] = [whackAMole, ratMaze, mindSolve]

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
