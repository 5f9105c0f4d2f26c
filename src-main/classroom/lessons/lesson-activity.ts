import { DARK, type Lobby } from '../../arcade/activity'
import { lcdLine } from '../../games/lcd'
import type { LessonView } from '../../protocol/lesson'
import type { LcdText } from '../../protocol/parts'

/** Between bouts, the cabinet goes on with the lesson rather than offering the games. */
export function lessonLobby(view: () => LessonView | null, next: () => void): Lobby {
  return {
    outputs: () => ({ leds: DARK, lcd: readout(view()) }),
    input() {
      next()
      return undefined
    },
  }
}

function readout(lesson: LessonView | null): LcdText {
  const { question, queue = [] } = lesson ?? {}
  if (question) return [lcdLine(question.text), lcdLine(`= ${question.answer ?? '?'}`)]
  const names = queue[0]?.seats.map(({ team, pupils }) => team ?? pupils[0]?.name.split(' ')[0])
  if (names) return [lcdLine(names.join(' v ')), 'Press to start']
  return lesson?.done === 0 && !lesson.summary
    ? ['Whole class', 'Press to start']
    : ['Well done, all!', '']
}
