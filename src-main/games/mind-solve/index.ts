import { textOf } from '../../protocol/maths'
import { LCD_COLUMNS, type LcdText } from '../../protocol/parts'
import type { QuestionView } from '../../protocol/view'
import type { Game, Scene } from '../game'
import { lcdLine } from '../lcd'
import { itemAt } from '../lists'
import { mindOptions, type MindDetail, type MindOptions } from './contract'
import { setup, step, turnLengthMs, type MindState } from './rules'

export const mindSolve: Game<MindState, MindOptions, MindDetail> = {
  id: 'mind-solve',
  title: 'MindSolve',
  defaultPlayers: 2,
  options: mindOptions,
  setup,
  step,
  deadlineMs: (state) => state.correctionEndsMs,
  turnLengthMs,
  score,
  outputs: (state, scene) => (scene.phase === 'playing' ? { lcd: readout(state, scene) } : {}),

  record: (state) => ({ ranking: { settings: state.options, tieBreak: 0 }, detail: {} }),

  view: (state, scene) => ({
    question: questionOnShow(state, scene),
    detail: {
      entry: state.entry,
      last: scene.phase === 'playing' ? lastAnswer(state) : null,
      // The first player's corrections stay away while the second may meet the same questions.
      missed: state.turns.map(({ answers }, player) =>
        scene.played[player] && scene.played[scene.turn]
          ? answers.filter(({ right }) => !right)
          : [],
      ),
    },
  }),
}

function score(state: MindState, player: number): number {
  return itemAt(state.turns, player).answers.filter(({ right }) => right).length
}

function questionOnShow({ question }: MindState, scene: Scene): QuestionView | null {
  if (!question || scene.phase !== 'playing' || scene.secondsLeft === 0) return null
  return { text: textOf(question.fact), bonus: question.bonus }
}

function lastAnswer(state: MindState): MindDetail['last'] {
  const { answers } = itemAt(state.turns, state.player)
  const last = answers.at(-1)
  return last ? { ...last, serial: answers.length } : null
}

function readout(state: MindState, scene: Scene): LcdText {
  const question = questionOnShow(state, scene)
  const last = lastAnswer(state)
  const time = `${scene.secondsLeft ?? 0}s`
  const status = `${question?.bonus ? '*' : ''}Score ${score(state, state.player)}`
  if (question) return [sumLine(question.text, state.entry), lcdLine(status, time)]
  if (last && state.correctionEndsMs !== null) {
    return [sumLine(last.text, `${last.answer}`), lcdLine(`Not ${last.given}`, time)]
  }
  return ['Time is up', lcdLine(status, time)]
}

/** Closed up where it must be, so that the last digit is never lost. */
function sumLine(text: string, answer: string): string {
  const spaced = `${text} = ${answer}`
  return lcdLine(spaced.length <= LCD_COLUMNS ? spaced : spaced.replaceAll(' ', ''))
}
