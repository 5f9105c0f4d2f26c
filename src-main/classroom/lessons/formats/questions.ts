import { answerTo, textOf } from '../../../protocol/maths'
import type { Format } from './format'

/** The time allowed for one question: thinking, a show of hands, and talking about the answer. */
const QUESTION_SECONDS = 30

/** One question for everyone, which the teacher reveals. The length is the number of questions. */
export const questions: Format = {
  lengths: () => [5, 10, 15, 20, 30],

  estimateSeconds: ({ length }) => length * QUESTION_SECONDS,

  progress: ({ part }) => ({
    done: part.questions.filter(({ revealed }) => revealed).length,
    total: part.length,
  }),

  highlights({ part }) {
    const hard = part.questions.filter(({ knew }) => knew === 'few')
    return { toTeach: [...new Set(hard.map(({ fact }) => `${textOf(fact)} = ${answerTo(fact)}`))] }
  },
}
