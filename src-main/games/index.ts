import type { Button } from '../protocol/parts'
import type { AtOnceGame, Game } from './game'
import { mindSolve } from './mind-solve'
import { ratLadder } from './rat-ladder'
import { ratMaze } from './rat-maze'
import { whackAMole } from './whack-a-mole'

/** In menu order. */
export const GAMES: readonly Game[] = [whackAMole, ratMaze, mindSolve, ratLadder]

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}

/** The mode for two at once that these buttons start from the menu. They are in rising order. */
export function startedBy(buttons: readonly Button[]): AtOnceGame | undefined {
  return GAMES.find(({ atOnce }) => atOnce?.menuButtons?.join() === buttons.join())?.atOnce
}
