import type { Game } from './game'
import { mindSolve } from './mind-solve'
import { ratLadder } from './rat-ladder'
import { ratMaze } from './rat-maze'
import { whackAMole } from './whack-a-mole'

/** In menu order. */
export const GAMES: readonly Game[] = [whackAMole, ratMaze, mindSolve, ratLadder]

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
