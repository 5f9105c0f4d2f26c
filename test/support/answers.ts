import { answerTo } from '../../src-main/protocol/maths'

/** `answer(4, '7 × 8', { given: 54 })`. Right, in 2 s, unless told otherwise. */
export function answer(pupilId, text, { given, tookMs = 2000 } = {}) {
  const [left, operator, right] = text.split(' ')
  const fact = { left: Number(left), operator, right: Number(right) }
  if (given === undefined) given = answerTo(fact)
  return { fact, pupilId, given, right: given === answerTo(fact), tookMs, turnMs: 0 }
}

/** Saves them as one turn of MindSolve: a team's, if several pupils gave them. Gives its uid. */
export async function saveAnswers(store, answers, finishedAt = Date.now()) {
  const id = crypto.randomUUID()
  const [{ pupilId }] = answers
  const turn = {
    ...{ id, matchId: id, lessonId: null, game: 'mind-solve', options: {}, round: 1 },
    ...{
      player: 'Team',
      input: 'screen',
      ranking: null,
      detail: {},
      durationMs: 30_000,
      isNamed: true,
      team: null,
    },
    pupilId: answers.every((each) => each.pupilId === pupilId) ? pupilId : null,
    score: answers.filter(({ right }) => right).length,
    answers,
  }
  await store.call('saveTurn', turn, finishedAt)
  return id
}

/** Whole numbers from `least` to `most`, the same for the same seed. */
export function numbers(seed) {
  return (least, most) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
    return least + Math.floor((seed / 2 ** 32) * (most - least + 1))
  }
}

/** The fact with these two on a heatmap's axes, as text. */
export function factAt(operator, row, column) {
  if (operator === '−') return `${row + column} − ${row}`
  return operator === '÷' ? `${row * column} ÷ ${row}` : `${row} ${operator} ${column}`
}
