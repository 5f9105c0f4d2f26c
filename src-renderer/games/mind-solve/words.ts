import type { Answered } from '../../../src-main/games/mind-solve/contract'
import type { Level } from '../../../src-main/protocol/maths'

export const mindWords = {
  title: 'MindSolve',
  tagline: 'Race a friend at sums',
  steps: [
    'Work out the sum and type the answer.',
    'Each right answer scores a point.',
    'Solve as many as you can in time.',
  ],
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
  starred: 'Star question: 3 more seconds!',
  right: 'Right!',
  timeWon: '+3 s',
  wrong: ({ given }: Answered): string => `Not ${given}`,
  solved: ({ text, answer }: Answered): string => `${text} = ${answer}`,
  rightAnswers: 'Right answers',
  wrongAnswers: 'Wrong answers',
  noneMissed: 'Not one slip!',
  noneTried: 'No answers this time.',
  more: (count: number): string => `and ${count} more`,
}
