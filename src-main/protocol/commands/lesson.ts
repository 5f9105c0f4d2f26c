import { z } from 'zod'
import { LESSON_FORMATS, MAX_LESSON_MINUTES, SHOWS_OF_HANDS } from '../lesson'
import { command } from './command'

const rowId = z.int().positive()
const attendance = { classId: rowId, absent: z.array(rowId).max(5000).default([]) }
/** MindSolve's own. The format sets how long a turn is. */
const options = z.record(z.string(), z.unknown()).default({})
const plan = {
  format: z.enum(LESSON_FORMATS),
  /** Duels: seconds a turn. Relay and practice: questions a pupil. Whole class: questions in all. */
  length: z.int().min(1).max(600),
  options,
}

export const lessonCommands = [
  command('lesson-estimate', { ...attendance, options }),
  command('lesson-start', {
    ...attendance,
    ...plan,
    minutes: z.int().min(1).max(MAX_LESSON_MINUTES).default(20),
  }),
  command('lesson-format', plan),
  command('lesson-next', {}),
  command('lesson-hands', { knew: z.enum(SHOWS_OF_HANDS) }),
  command('lesson-pupil', {
    pupilId: rowId,
    action: z.enum(['postpone', 'skip', 'arrive', 'leave']),
  }),
  command('lesson-register', {}),
  command('lesson-void', { turnId: z.string().max(128), replay: z.boolean().default(false) }),
  command('lesson-end', {}),
  command('lesson-close', {}),
] as const

export type LessonCommand = z.infer<(typeof lessonCommands)[number]>
