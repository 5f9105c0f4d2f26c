import { LCD_COLUMNS, type LcdText } from '../../protocol/parts'
import type { Scene } from '../game'
import { lcdLine, lcdSpelling } from '../lcd'
import { hasAnsweredAll, score, type MindState } from './state'
import { view } from './view'

/** The LCD during play. It is made from the view, so it tells no more than the screen does. */
export function readout(state: MindState, scene: Scene): LcdText {
  const { question, detail } = view(state, scene)
  const { last, progress, clock, relay, entry, choices } = detail
  const seconds = clock?.secondsLeft ?? scene.secondsLeft
  const time = seconds === null ? '' : `${seconds}s`
  const standing = progress
    ? `Q${progress.number} of ${progress.count}`
    : `Score ${score(state, state.player)}`
  const name = lcdSpelling(relay?.now ?? '').trim()
  const label = name && progress ? `${progress.number}/${progress.count} ${name}` : name || standing
  const status = lcdLine(`${question?.bonus ? '*' : ''}${label}`, time)

  if (question && choices)
    return [
      lcdLine(question.text, time),
      choices
        .map((each) => `${each}`.padEnd(5))
        .join(' ')
        .trimEnd()
        .slice(0, LCD_COLUMNS),
    ]
  if (question) return [sumLine(question.text, entry), status]
  if (last && state.nextQuestionMs !== null) {
    return [sumLine(last.text, `${last.answer}`), lcdLine(`Not ${last.given ?? ''}`, time)]
  }
  if (!progress) return ['Time is up', status]
  return [hasAnsweredAll(state) ? 'All done' : 'Get ready', status]
}

/** Closed up where it must be, so that the last digit is never lost. */
function sumLine(text: string, answer: string): string {
  const spaced = `${text} = ${answer}`
  return lcdLine(spaced.length <= LCD_COLUMNS ? spaced : spaced.replaceAll(' ', ''))
}
