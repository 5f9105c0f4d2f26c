import type { MindOptions } from '../../../games/mind-solve/contract'
import {
  ANSWER_SECONDS,
  HAND_OVER_SECONDS,
  queueProgress,
  RESULT_SECONDS,
  waiting,
  type Format,
} from './format'

const CHECK_QUESTIONS = 25
/** Six seconds for the question and three before the next, at the most. */
const CHECK_QUESTION_SECONDS = 9

function isCheck({ mode }: MindOptions): boolean {
  return mode === 'tables-check'
}

/** One pupil at a time, with no clock and no league table. The length is the questions each gets. */
export const practice: Format = {
  lengths: (options) => (isCheck(options) ? [CHECK_QUESTIONS] : [3, 5, 10, 15, 20]),

  estimateSeconds({ length, options }, pupils) {
    const asking = isCheck(options)
      ? CHECK_QUESTIONS * CHECK_QUESTION_SECONDS
      : length * ANSWER_SECONDS
    return pupils.length * (asking + HAND_OVER_SECONDS + RESULT_SECONDS)
  },

  progress: queueProgress,

  highlights: () => ({}),

  bouts: {
    next(state) {
      const [first] = waiting(state)
      return first === undefined ? null : { seats: [{ team: null, pupils: [first] }] }
    },
    options: ({ options, length }) =>
      isCheck(options) ? options : { ...options, mode: 'untimed', questions: length },
  },
}
