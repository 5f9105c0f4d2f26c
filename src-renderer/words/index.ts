import { cabinet } from './cabinet'
import { classes } from './classes'
import { data } from './data'
import { kiosk } from './kiosk'
import { lesson } from './lesson'
import { board, connection, panel } from './machine'
import { match } from './match'
import { mqtt } from './mqtt'
import { pads } from './pads'
import { keys, menu, setUp } from './pages'
import { phones } from './phones'
import { reports } from './reports'
import { sound, spoken } from './senses'
import { settings } from './settings'
import { pin, scores, teacher } from './teacher'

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
  lesson,
  reports,
  data,
  sound,
  spoken,
  teacher,
  phones,
  pads,
  mqtt,
  pin,
  scores,
  kiosk,
  settings,
}

/** The least that a game's words.ts holds. */
export interface GameWords {
  title: string
  tagline: string
  steps: string[]
  /** For the settings of a score table that are not on the set-up page. */
  settings?: Record<string, string>
}
