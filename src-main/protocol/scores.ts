import { z } from 'zod'
import { command } from './command'
import { LADDER_LEVELS, type InputSource } from './play'

export const TABLE_LENGTH = 10
/** Of one game. The ladder's stars are read from its tables, so every level's must fit, for both inputs. */
export const MOST_TABLES = 2 * LADDER_LEVELS

/** `bests` is each named player's best, in the order of their names. */
export const SCORE_LISTS = ['today', 'all-time', 'bests'] as const
export type ScoreList = (typeof SCORE_LISTS)[number]

/** The scores of one game that can be compared. */
export interface ScoreTable {
  settings: Record<string, string | number | boolean>
  input: InputSource
  entries: ScoreEntry[]
}

/** What a table is stored under. The same settings always give the same text. */
export function scoreTableOf(settings: ScoreTable['settings']): string {
  return JSON.stringify(settings, Object.keys(settings).sort())
}

export interface ScoreEntry {
  /** The turn's id. */
  entry: string
  player: string
  score: number
  /** ISO 8601. */
  finishedAt: string
}

/** What a turn has achieved. A place is null beyond the end of its table. */
export interface Honours {
  allTimePlace: number | null
  todayPlace: number | null
  /** Better than every earlier turn of this named player, of which there is at least one. */
  personalBest: boolean
}

export interface ScoresView {
  /** Rises when a table may have changed. */
  revision: number
  /** Of the turn that is on show as over, once known. */
  honours: (Honours & { entry: string }) | null
}

export const scoreCommands = [
  command('scores', { game: z.string().max(64), list: z.enum(SCORE_LISTS).default('all-time') }),
  command('score-remove', { entry: z.string().max(128) }),
] as const

export type ScoreCommand = z.infer<(typeof scoreCommands)[number]>

export interface ScoreReplies {
  scores: ScoreTable[]
}
