import { cabinet } from './cabinet'
import { classes } from './classes'
import { board, connection, panel } from './machine'
import { match } from './match'
import { keys, menu, setUp } from './pages'
import { sound, spoken } from './senses'

/** Every word that the shell shows. A game adds its own words.ts through its `GameScreens`. */
export const words = {
  keys,
  menu,
  setUp,
  match,
  panel,
  board,
  connection,
  cabinet,
  classes,
  sound,
  spoken,
}

/** The least that a game's words.ts holds. */
export interface GameWords {
  title: string
  tagline: string
  steps: string[]
}
