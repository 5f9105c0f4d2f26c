import type { GameScreens } from './game-screens'
import { mindSolve } from './mind-solve'
import { ratLadder } from './rat-ladder'
import { ratMaze } from './rat-maze'
import { whackAMole } from './whack-a-mole'

/** In the order of the menu, and of the cabinet's buttons. */
export const GAMES: GameScreens[] = [whackAMole, ratMaze, mindSolve, ratLadder]
