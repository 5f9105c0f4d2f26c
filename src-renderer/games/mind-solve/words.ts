import type { Answered, MindOptions } from '../../../src-main/games/mind-solve/contract'
import type { Level } from '../../../src-main/protocol/maths'

export const mindWords = {
  title: 'MindSolve',
  tagline: 'Race a friend at sums',
  steps: [
    'Work out the sum and type the answer.',
    'Each right answer scores a point.',
    'Solve as many as you can in time.',
  ],
  settings: { choices: 'Pick of three' },
  pickStep: 'Work out the sum and press the button of its answer.',
  pick: 'Answer',
  bonusStep: 'Starred questions win 3 more seconds.',
  type: 'Type',
  submit: 'Submit',
  delete: 'Delete',
  answer: 'Your answer',
  level: 'Level',
  levels: { easy: 'Easy', classic: 'Classic', hard: 'Hard', expert: 'Expert' } satisfies Record<
    Level,
    string
  >,
  bonus: 'Bonus time',
  teaching: 'Teaching',
  teachingOn: 'Teaching: on',
  teachingTitle: 'Teaching options',
  done: 'Done',
  mode: 'Play',
  modes: { timed: 'Timed', untimed: 'Untimed', 'tables-check': 'Tables check' },
  questions: 'Questions',
  operators: 'Signs',
  tables: 'Tables',
  range: 'Numbers',
  span: (range: MindOptions['range']): string => (range ? `${range.min}–${range.max}` : 'By level'),
  adaptive: 'Adaptive',
  aboutCheck:
    '25 multiplications from the tables 2 to 12, with 6 seconds for each. Marks come at the end.',
  untimedStep: (count: number): string =>
    `Take your time over ${count === 1 ? 'one question' : `${count} questions`}.`,
  checkSteps: [
    'Type the answer to each of 25 sums.',
    'When its time is up, what you typed counts.',
    'You see how you did at the end.',
  ],
  progress: (number: number, count: number): string => `Question ${number} of ${count}`,
  questionClock: 'Seconds left',
  getReady: 'Get ready…',
  upNow: 'Your go',
  upNext: 'Next',
  starred: 'Star question: 3 more seconds!',
  right: 'Right!',
  timeWon: '+3 s',
  wrong: ({ given }: Pick<Answered, 'given'>): string =>
    given === null ? 'No answer' : `Not ${given}`,
  solved: ({ text, answer }: Pick<Answered, 'text' | 'answer'>): string => `${text} = ${answer}`,
  rightAnswers: 'Right answers',
  wrongAnswers: 'Wrong answers',
  noneMissed: 'Not one slip!',
  noneTried: 'No answers this time.',
  more: (count: number): string => `and ${count} more`,
}
