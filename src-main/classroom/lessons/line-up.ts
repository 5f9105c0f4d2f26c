import { FORMATS } from './formats'
import type { PartState } from './formats/format'
import {
  boutOf,
  playedTurns,
  playedTurn,
  isTurnOf,
  partOf,
  presentOf,
  type Bout,
  type Part,
  type OpenLesson,
} from './lesson'

export function partState(open: OpenLesson, part: Part = partOf(open.lesson)): PartState {
  const queue = presentOf(open).filter((id) => !part.skipped.includes(id))
  return { part, queue, played: playedTurns(open, part) }
}

export function nextBout(state: PartState): Bout | null {
  return FORMATS[state.part.format].bouts?.next(state) ?? null
}

/** Up to `count` bouts: the one being played, if `matchId` is the lesson's, and then those due next. */
export function lineUp(open: OpenLesson, matchId: string | undefined, count: number): Bout[] {
  let state = partState(open)
  const played = open.turns.filter((turn) => turn.matchId === matchId && !turn.voided)
  const bouts: Bout[] = []
  let bout = boutOf(state.part, matchId) ?? nextBout(state)
  while (bout && bouts.push(bout) < count) {
    const current = bout
    const isFirst = bouts.length === 1
    const toCome = current.seats
      .filter((seat) => !(isFirst && played.some((turn) => isTurnOf(seat, turn))))
      .map((seat) => playedTurn(current, seat, null))
    state = { ...state, played: [...state.played, ...toCome] }
    bout = nextBout(state)
  }
  return bouts
}
