import { topScores } from '../../../arcade/scores/top-half'
import { median, sum } from '../../../common/lists'
import type { Bout } from '../lesson'
import {
  HAND_OVER_SECONDS,
  queueProgress,
  RESULT_SECONDS,
  waiting,
  type Format,
  type PartState,
} from './format'

/** The time won by answering both bonus questions rightly. */
const BONUS_SECONDS = 6

/** Pairs from the queue, against the clock: in turn, or at once in a tug of war. The length is the seconds of a turn. */
export const duels: Format = {
  lengths: () => [5, 10, 15, 20, 30, 45, 60],

  estimateSeconds({ length, options }, pupils) {
    const pairs = Math.ceil(pupils.length / 2)
    const extraSeconds = sum(pupils.map((pupil) => pupil.extraSeconds))
    const isTug = options.mode === 'tug'
    const each = length + HAND_OVER_SECONDS + (options.bonus && !isTug ? BONUS_SECONDS : 0)
    return (isTug ? pairs : pupils.length) * each + extraSeconds + pairs * RESULT_SECONDS
  },

  progress: queueProgress,

  highlights({ played }, nameOf) {
    const scores = played.flatMap(({ pupils, score }) =>
      score === null ? [] : pupils.map((id) => ({ name: nameOf(id), score })),
    )
    return { top: topScores(scores) }
  },

  bouts: {
    next(state) {
      const [first, ...others] = waiting(state)
      if (first === undefined) return null
      const seats = [{ team: null, pupils: [first] }]
      const toBeat = partnersScore(state, first)
      if (toBeat) return { seats, toBeat }
      const second = others.find((id) => !partnersScore(state, id))
      if (second === undefined) return { seats, toBeat: middleScore(state) }
      return { seats: [...seats, { team: null, pupils: [second] }] }
    },
    options({ options, length }, { seats }) {
      // A pupil with nobody to pull against plays a timed turn.
      const mode = options.mode === 'tug' && seats.length > 1 ? 'tug' : 'timed'
      return { ...options, mode, seconds: length }
    },
  },
}

/** Where a duel was broken off after one turn, the other pupil later plays alone against that score. */
function partnersScore({ played }: PartState, pupilId: number): Bout['toBeat'] {
  const turn = played.find(({ against }) => against.includes(pupilId))
  if (!turn || turn.score === null) return undefined
  return { pupilId: turn.pupils[0] ?? null, score: turn.score }
}

/** A pupil with no partner left plays against the median score of the class. */
function middleScore({ played }: PartState): Bout['toBeat'] {
  const middle = median(played.flatMap(({ score }) => score ?? []))
  return middle === null ? undefined : { pupilId: null, score: Math.floor(middle) }
}
