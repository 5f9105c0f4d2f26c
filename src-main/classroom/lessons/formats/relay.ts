import { itemAt, sum, times } from '../../../common/lists'
import { TEAMS } from '../lesson'
import {
  ANSWER_SECONDS,
  HAND_OVER_SECONDS,
  RESULT_SECONDS,
  turnsHad,
  type Format,
  type PartState,
} from './format'

/** A team's questions in one match. Few, so that the line at the laptop is short and a restart loses little. */
const LEG_QUESTIONS = 5
/** The time for one pupil to step aside and the next to step up. */
const SWAP_SECONDS = 4

/** Two teams, a question a pupil, untimed. The length is how many questions each pupil gets. */
export const relay: Format = {
  lengths: () => [1, 2, 3],

  estimateSeconds({ length }, pupils) {
    const perTeam = Math.ceil(pupils.length / 2) * length
    const legs = Math.ceil(perTeam / LEG_QUESTIONS)
    const asking = 2 * perTeam * (ANSWER_SECONDS + SWAP_SECONDS)
    return asking + legs * (2 * HAND_OVER_SECONDS + RESULT_SECONDS)
  },

  progress(state) {
    const { queue, part } = state
    const had = queue.map((id) => Math.min(part.length, turnsHad(state, id)))
    return { done: sum(had), total: queue.length * part.length }
  },

  highlights: ({ played }, _, t) => ({
    teams: TEAMS.map((team) => ({
      name: t('names.team', { team }),
      score: sum(played.map((turn) => (turn.team === team ? (turn.score ?? 0) : 0))),
    })),
  }),

  bouts: {
    next(state) {
      const teams = TEAMS.map((team) => teamOf(state, team)).filter(({ line }) => line.length > 0)
      // Both teams get as many questions: one that is behind catches up alone.
      const mostAsked = Math.max(0, ...teams.map(({ asked }) => asked))
      const behind = teams.filter(({ asked }) => asked < mostAsked)
      const owed = behind.map(({ asked }) => mostAsked - asked)
      const wanted = Math.max(0, ...(owed.length > 0 ? owed : teams.map(({ due }) => due)))
      if (wanted === 0) return null
      const seats = (behind.length > 0 ? behind : teams).map(({ team, line }) => ({
        team,
        pupils: times(Math.min(LEG_QUESTIONS, wanted), (at) => itemAt(line, at % line.length)),
      }))
      return { seats }
    },
    options: ({ options }, { seats }) => ({
      ...options,
      mode: 'untimed',
      questions: itemAt(seats, 0).pupils.length,
    }),
  },
}

interface Team {
  team: number
  /** The team's pupils, those with the fewest turns first. */
  line: number[]
  asked: number
  due: number
}

function teamOf(state: PartState, team: number): Team {
  const { part, queue, played } = state
  const had = (id: number): number => turnsHad(state, id)
  const line = queue.filter((id) => part.teams[team]?.includes(id)).sort((a, b) => had(a) - had(b))
  return {
    team,
    line,
    asked: sum(played.map((turn) => (turn.team === team ? turn.pupils.length : 0))),
    due: sum(line.map((id) => Math.max(0, part.length - had(id)))),
  }
}
