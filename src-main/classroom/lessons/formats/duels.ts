import { topScores } from '../../../arcade/scores/top-half'
import { median, sum } from '../../../common/lists'
import type { Bout, BoutSeat, Plan } from '../lesson'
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

  estimateSeconds(plan, pupils) {
    const { length, options } = plan
    const pairs = Math.ceil(pupils.length / 2)
    const extraSeconds = sum(pupils.map((pupil) => pupil.extraSeconds))
    const each = length + HAND_OVER_SECONDS + (options.bonus && !isTug(plan) ? BONUS_SECONDS : 0)
    return (isTug(plan) ? pairs : pupils.length) * each + extraSeconds + pairs * RESULT_SECONDS
  },

  progress: queueProgress,

  highlights({ played, part }, nameOf) {
    if (isTug(part)) return {}
    const scores = played.flatMap(({ pupils, score }) =>
      score === null ? [] : pupils.map((id) => ({ name: nameOf(id), score })),
    )
    return { top: topScores(scores) }
  },

  bouts: {
    next(state) {
      const [first, ...others] = waiting(state)
      if (first === undefined) return null
      if (isTug(state.part)) return { seats: waiting(state).slice(0, 2).map(seatOf) }
      const seats = [seatOf(first)]
      const toBeat = partnersScore(state, first)
      if (toBeat) return { seats, toBeat }
      const second = others.find((id) => !partnersScore(state, id))
      if (second === undefined) return { seats, toBeat: middleScore(state) }
      return { seats: [...seats, seatOf(second)] }
    },
    options(plan, { seats }) {
      // A pupil with nobody to pull against plays a timed turn.
      const mode = isTug(plan) && seats.length > 1 ? 'tug' : 'timed'
      return { ...plan.options, mode, seconds: plan.length }
    },
  },
}

/** A tug that is won quickly has a low score, so no list ranks tugs, and nobody plays against one's score. */
function isTug({ options }: Plan): boolean {
  return options.mode === 'tug'
}

function seatOf(pupilId: number): BoutSeat {
  return { team: null, pupils: [pupilId] }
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
