import { z } from 'zod'
import { SCORE_LISTS } from '../scores'
import { command } from './command'

export const scoreCommands = [
  command('scores', { game: z.string().max(64), list: z.enum(SCORE_LISTS).default('all-time') }),
  command('score-remove', { entry: z.string().max(128) }),
] as const

export type ScoreCommand = z.infer<(typeof scoreCommands)[number]>
