import { earliest, itemAt } from '../../common/lists'
import type { GameEvent, RoundSetup, Step } from '../game'
import type { MindOptions } from '../mind-solve/contract'
import * as mind from '../mind-solve/rules'
import { allowedMs, turnOf, type MindState } from '../mind-solve/state'

export const LEAD_TO_WIN = 6
export const PLAYERS = [0, 1]

/** Two turns of MindSolve, side by side. They share their dice and their history, to match the questions. */
export interface TugState {
  shared: MindState
  sides: Pick<MindState, 'question' | 'entry' | 'nextQuestionMs'>[]
}

export function setup(round: RoundSetup<MindOptions>): TugState {
  const shared = mind.setup(round)
  return { shared, sides: PLAYERS.map(() => ownPart(shared)) }
}

/** One player's turn, as MindSolve's own functions take it. */
export function sideOf({ shared, sides }: TugState, player: number): MindState {
  return { ...shared, ...itemAt(sides, player), player }
}

export function step(state: TugState, event: GameEvent): Step<TugState> {
  switch (event.type) {
    case 'prepare':
      return stepSide(state, event.player, event)
    case 'begin':
    case 'end':
      return stepSide(stepSide(state, 0, event).state, 1, event)
    case 'tick': {
      const dueMs = deadlineMs(state)
      return stepSide(
        state,
        state.sides.findIndex(({ nextQuestionMs }) => nextQuestionMs === dueMs),
        event,
      )
    }
    case 'press':
    case 'key': {
      // A cabinet has one keypad, which is the left player's.
      const next = stepSide(state, event.player ?? 0, event)
      return { ...next, over: Math.abs(leadOf(next.state)) >= LEAD_TO_WIN }
    }
    default:
      return { state }
  }
}

export function deadlineMs({ sides }: TugState): number | null {
  return earliest(sides.map(({ nextQuestionMs }) => nextQuestionMs))
}

/** There is one clock, so both get the extra time of either. */
export function turnLengthMs({ shared }: TugState): number {
  return Math.max(...PLAYERS.map((player) => allowedMs(shared, player)))
}

/** How many steps player 0 is ahead. With choices a wrong answer slips a step, or guessing would pull. */
export function leadOf({ shared }: TugState): number {
  const stepsOf = (player: number): number => {
    const { answers } = turnOf(shared, player)
    const pulls = answers.filter(({ right }) => right).length
    return shared.options.choices ? pulls - (answers.length - pulls) : pulls
  }
  return stepsOf(0) - stepsOf(1)
}

function stepSide(state: TugState, player: number, event: GameEvent): Step<TugState> {
  const { state: shared, ...rest } = mind.step(sideOf(state, player), event)
  if (rest.refusal) return { ...rest, state }
  return { ...rest, state: { shared, sides: state.sides.with(player, ownPart(shared)) } }
}

function ownPart({ question, entry, nextQuestionMs }: MindState): TugState['sides'][number] {
  return { question, entry, nextQuestionMs }
}
