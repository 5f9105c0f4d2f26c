import { z } from 'zod'
import { MAX_TURN_SECONDS, MIN_TURN_SECONDS } from '../limits'
import { MAX_ANSWER, MAX_PAD_LIMIT, RACE_FORMATS } from '../pads'
import { command } from './command'

const rowId = z.int().positive()
const padId = z.string().max(128)

/** What a pad sends. */
export const padCommands = [
  /** One of the two: a pupil from `pad.names`, or a typed name. */
  command('pad-name', { pupilId: rowId.optional(), name: z.string().max(200).optional() }),
  command('pad-answer', {
    questionId: z.string().max(160),
    answer: z.int().min(0).max(MAX_ANSWER),
  }),
] as const

/** What the teacher sends. */
export const padsCommands = [
  command('pads-class', { classId: rowId.nullable() }),
  command('pads-door', { open: z.boolean() }),
  command('pads-limit', { limit: z.int().min(2).max(MAX_PAD_LIMIT) }),
  /** Sends the pad away and ends its turn. Its answers are kept. */
  command('pads-remove', { padId }),
  /** Sends the pad away but keeps its seat and score, for the next pad to take that name. */
  command('pads-free', { padId }),
  command('race-start', {
    format: z.enum(RACE_FORMATS),
    seconds: z.int().min(MIN_TURN_SECONDS).max(MAX_TURN_SECONDS).default(60),
    /** MindSolve's own. A race is always timed. */
    options: z.record(z.string(), z.unknown()).default({}),
    /** A duel's two, where more than two pads have names. */
    padIds: z.array(padId).length(2).optional(),
    /** Right answers, `together`. Without it: one for each six seconds of each player. */
    goal: z.int().min(1).max(100_000).optional(),
  }),
  command('race-pause', {}),
  command('race-resume', {}),
  /** Ends it early, and shows the result. */
  command('race-stop', {}),
  /** Ends it if need be, and takes it off every screen. */
  command('race-close', {}),
] as const

export type PadCommand = z.infer<(typeof padCommands)[number]>
export type PadsCommand = z.infer<(typeof padsCommands)[number]>
