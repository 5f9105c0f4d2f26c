import { z } from 'zod'
import { COLUMN_ROLES, ENCODINGS, MAX_EXTRA_SECONDS } from '../classes'
import { MAX_NAME_LENGTH } from '../limits'
import { LEVELS } from '../maths'
import { command } from './command'

const id = z.int().positive()
const name = z
  .string()
  .trim()
  .min(1, 'type a name')
  .max(MAX_NAME_LENGTH)
  .regex(/^\P{Cc}*$/u, 'a name is one line of text')

const roster = {
  /** The id of an uploaded file. */
  upload: z.string().max(128),
  fileName: z.string().max(1024).optional(),
  className: name.optional(),
  sheet: z.string().max(256).optional(),
  encoding: z.enum(ENCODINGS).optional(),
  columns: z.partialRecord(z.enum(COLUMN_ROLES), id).optional(),
  answers: z.record(z.string().max(32), z.union([id, z.literal('new')])).optional(),
}

export const classCommands = [
  command('class-list', {}),
  command('class-pupils', { classId: id }),
  command('class-add', { name }),
  command('class-rename', { classId: id, name }),
  command('class-erase', { classId: id }),
  command('pupil-add', { classId: id, name }),
  command('pupil-change', {
    pupilId: id,
    name: name.optional(),
    classId: id.optional(),
    level: z.enum(LEVELS).nullable().optional(),
    extraSeconds: z.int().min(0).max(MAX_EXTRA_SECONDS).optional(),
  }),
  command('pupil-erase', { pupilId: id }),
  command('roster-preview', roster),
  command('roster-import', roster),
] as const

export type ClassCommand = z.infer<(typeof classCommands)[number]>
