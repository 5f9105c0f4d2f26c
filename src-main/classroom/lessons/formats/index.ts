import type { LessonFormat } from '../../../protocol/lesson'
import { duels } from './duels'
import type { Format } from './format'
import { practice } from './practice'
import { questions } from './questions'
import { relay } from './relay'

export const FORMATS: Record<LessonFormat, Format> = { duels, relay, practice, questions }
