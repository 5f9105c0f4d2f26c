import { itemAt } from '../../common/lists'
import { answerTo, textOf } from '../../protocol/maths'
import type { QuestionView } from '../../protocol/play'
import type { GameView, TurnStatus } from '../game'
import type { Answered, MindDetail } from './contract'
import { isCheck, pupilAt, questionCount, turnOf, type Answer, type MindState } from './state'

export function view(state: MindState, status: TurnStatus): GameView<MindDetail> {
  const { clock, entry } = state
  const question = questionOnShow(state, status)
  return {
    question,
    detail: {
      entry,
      choices: question && (state.question?.choices ?? null),
      last: status.phase === 'playing' && !isCheck(state) ? lastAnswer(state) : null,
      // The first player's corrections stay away while the second may meet the same questions.
      missed: state.turns.map(({ answers }, player) =>
        status.played[player] && status.played[status.turn]
          ? answers.filter(({ right }) => !right).map(answered)
          : [],
      ),
      progress: progressOf(state),
      clock: clock && { secondsLeft: clock.secondsLeft, seconds: clock.seconds },
      relay: relayOf(state),
    },
  }
}

function questionOnShow({ question }: MindState, status: TurnStatus): QuestionView | null {
  if (!question || status.phase !== 'playing' || status.secondsLeft === 0) return null
  return { text: textOf(question.fact), bonus: question.bonus }
}

function answered({ fact, given, right, bonus }: Answer): Answered {
  return { text: textOf(fact), given, answer: answerTo(fact), right, bonus }
}

function lastAnswer(state: MindState): MindDetail['last'] {
  const { answers } = turnOf(state)
  const last = answers.at(-1)
  return last ? { ...answered(last), serial: answers.length } : null
}

/** The question in hand, from 0. A correction belongs to the one before, a gap to the one after. */
function currentIndex(state: MindState): number {
  const { asked, answers } = turnOf(state)
  return state.clock ? answers.length : Math.max(0, asked.length - 1)
}

function progressOf(state: MindState): MindDetail['progress'] {
  const count = questionCount(state)
  return count === null ? null : { number: currentIndex(state) + 1, count }
}

function relayOf(state: MindState): MindDetail['relay'] {
  if (itemAt(state.seats, state.player).pupils.length < 2) return null
  const nameAt = (index: number): string => pupilAt(state, state.player, index)?.name ?? ''
  return { now: nameAt(currentIndex(state)), next: nameAt(currentIndex(state) + 1) }
}
