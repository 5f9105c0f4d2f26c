import { z } from 'zod'
import { OPERATORS } from '../maths'
import { FLUENT_SECONDS } from '../reports'
import { command } from './command'

const subject = { classId: z.int().positive(), pupilId: z.int().positive().optional() }

export const fluentSeconds = z.int().min(FLUENT_SECONDS.least).max(FLUENT_SECONDS.most)

export const reportCommands = [
  command('report-facts', { ...subject, operator: z.enum(OPERATORS).optional() }),
  command('report-progress', subject),
  command('report-fluency', { seconds: fluentSeconds }),
] as const

export type ReportCommand = z.infer<(typeof reportCommands)[number]>
