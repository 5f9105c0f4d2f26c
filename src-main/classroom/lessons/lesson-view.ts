import type { Match } from '../../arcade/match/match'
import type {
  BoutView,
  Highlights,
  LessonRegister,
  LessonSummary,
  LessonView,
} from '../../protocol/lesson'
import { answerTo, textOf } from '../../protocol/maths'
import { FORMATS } from './formats'
import { sum } from './formats/format'
import {
  boutOf,
  goesOf,
  isTurnOf,
  nameOf,
  partOf,
  TEAM_NAMES,
  type Bout,
  type Part,
  type Sitting,
} from './lesson'
import { lineUp, standingOf } from './line-up'
import { isReplayable } from './step-lesson'

const BOUTS_SHOWN = 3
const FACTS_SHOWN = 10

/** `match` is the one on the screen, whoever started it. */
export function lessonView(sitting: Sitting, match: Match | null): LessonView {
  const { id, classId, endsAt, stage } = sitting.lesson
  const part = partOf(sitting.lesson)
  const asked = part.questions.at(-1)
  const isRunning = stage === 'running'
  const bouts = isRunning ? lineUp(sitting, match?.id, BOUTS_SHOWN) : []
  return {
    id,
    classId,
    className: sitting.className,
    endsAt,
    format: part.format,
    length: part.length,
    ...FORMATS[part.format].progress(standingOf(sitting)),
    playing: match?.lessonId === id,
    queue: bouts.map((bout) => boutView(sitting, bout)),
    highlights: highlightsOf(sitting, [part]),
    question: asked
      ? { text: textOf(asked.fact), answer: asked.revealed ? answerTo(asked.fact) : null }
      : null,
    summary: isRunning ? null : summaryOf(sitting),
  }
}

function boutView(sitting: Sitting, { seats, toBeat }: Bout): BoutView {
  return {
    seats: seats.map(({ team, pupils }) => ({
      team: team === null ? null : (TEAM_NAMES[team] ?? null),
      pupils: pupils.map((id) => ({ id, name: nameOf(sitting, id) })),
    })),
    toBeat: toBeat ? { name: nameOf(sitting, toBeat.pupilId) || null, score: toBeat.score } : null,
  }
}

/** Scores of different parts do not compare, so the latest that was played stands for its kind. */
function highlightsOf(sitting: Sitting, parts: Part[]): Highlights {
  const all = parts.map((part) =>
    FORMATS[part.format].highlights(standingOf(sitting, part), (id) => nameOf(sitting, id)),
  )
  const toTeach = [...new Set(all.flatMap((each) => each.toTeach ?? []))].slice(-FACTS_SHOWN)
  const top = all.findLast((each) => each.top?.length)?.top
  const teams = all.findLast((each) => each.teams)?.teams
  return { ...(top && { top }), ...(teams && { teams }), ...(toTeach.length > 0 && { toTeach }) }
}

function summaryOf(sitting: Sitting): LessonSummary {
  const { parts } = sitting.lesson
  const begun = parts.filter((part) => goesOf(sitting, part).length + part.questions.length > 0)
  const goes = begun.flatMap((part) => goesOf(sitting, part)).filter(({ score }) => score !== null)
  // A turn on a pad belongs to no bout.
  const raced = sitting.turns.filter(
    ({ matchId, voided }) => !voided && !parts.some((part) => boutOf(part, matchId)),
  )
  const played = new Set([
    ...goes.flatMap(({ pupils }) => pupils),
    ...raced.map(({ pupilId }) => pupilId),
  ])
  const questions = begun.flatMap((part) => part.questions)
  return {
    ...highlightsOf(sitting, begun),
    pupilsPlayed: sitting.pupils.filter(({ id }) => played.has(id)).length,
    rightAnswers: sum([...goes, ...raced].map(({ score }) => score ?? 0)),
    questionsRevealed: questions.filter(({ revealed }) => revealed).length,
  }
}

export function registerOf(sitting: Sitting): LessonRegister {
  const { lesson, pupils } = sitting
  const turns = sitting.turns.toReversed().flatMap((turn) => {
    const part = lesson.parts.find((each) => boutOf(each, turn.matchId))
    const seat = part && boutOf(part, turn.matchId)?.seats.find((each) => isTurnOf(each, turn))
    if (!part || !seat) return []
    const names = [...new Set(seat.pupils)].map((id) => nameOf(sitting, id)).filter(Boolean)
    const { id, voided } = turn
    const replayable = isReplayable(sitting, id)
    return [{ id, name: names.join(', '), format: part.format, voided, replayable }]
  })
  return {
    pupils: pupils.map(({ id, name }) => ({ id, name, present: lesson.queue.includes(id) })),
    turns,
  }
}
