import { answerTo, textOf, type Fact } from '../../protocol/maths'
import { isDigit, type Key } from '../../protocol/parts'
import { Dice, seedDice, type DiceState } from '../dice'
import { refuse, type Effect, type GameEvent, type RoundSetup, type Step } from '../game'
import { itemAt } from '../lists'
import type { Answered, MindOptions } from './contract'
import { dealQuestion } from './dealing'
import { poolsOf } from './facts'

const CORRECTION_MS = 1000
const BONUS_MS = 3000
const STARS = 2
/** One more than the longest answer. */
const MAX_DIGITS = 5

export interface MindState {
  options: MindOptions
  dice: DiceState
  player: number
  turns: Turn[]
  question: { fact: Fact; bonus: boolean } | null
  entry: string
  /** While the right answer is on show after a wrong one. */
  correctionEndsMs: number | null
}

export interface Turn {
  asked: Fact[]
  answers: Answered[]
  /** How many thirds of the turn had gone when the latest question was asked. */
  thirds: number
}

const NEW_TURN: Turn = { asked: [], answers: [], thirds: 0 }
const NO_QUESTION = { question: null, entry: '', correctionEndsMs: null }

export function setup({ options, seats, seed }: RoundSetup<MindOptions>): MindState {
  const turns = seats.map(() => NEW_TURN)
  return { options, dice: seedDice(seed), player: 0, turns, ...NO_QUESTION }
}

export function step(state: MindState, event: GameEvent): Step<MindState> {
  switch (event.type) {
    case 'prepare': {
      const turns = state.turns.with(event.player, NEW_TURN)
      return { state: { ...state, ...NO_QUESTION, player: event.player, turns } }
    }
    case 'begin':
      return ask(state, 0)
    case 'tick':
      return ask(state, event.turnMs)
    case 'end':
      return { state: { ...state, ...NO_QUESTION } }
    case 'key':
      return key(state, event.key, event.arrivedMs)
    case 'press':
      return refuse(state, 'not-a-digit', 'MindSolve is played with digits and Enter.')
    case 'lit':
    case 'pause':
    case 'switches':
      return { state }
  }
}

export function turnLengthMs(state: MindState, player: number): number {
  const won = itemAt(state.turns, player).answers.filter(({ right, bonus }) => right && bonus)
  return Math.round(state.options.seconds * 1000) + won.length * BONUS_MS
}

function ask(state: MindState, turnMs: number): Step<MindState> {
  if (turnMs >= turnLengthMs(state, state.player)) return { state: { ...state, ...NO_QUESTION } }
  const { options } = state
  const turn = itemAt(state.turns, state.player)
  const watched = state.turns.flatMap(({ asked }, player) => (player === state.player ? [] : asked))
  const dice = new Dice(state.dice)
  const fact = dealQuestion(poolsOf(options.level), turn.asked, watched, dice)
  const thirds = Math.min(STARS, Math.floor((3 * turnMs) / (options.seconds * 1000)))
  const bonus = options.bonus && thirds > turn.thirds
  const turns = state.turns.with(state.player, { ...turn, asked: [...turn.asked, fact], thirds })
  return {
    state: { ...state, ...NO_QUESTION, dice: dice.state, turns, question: { fact, bonus } },
    effects: bonus ? [{ type: 'cue', name: 'star' }] : [],
  }
}

function key(state: MindState, key: Key, turnMs: number): Step<MindState> {
  const { question, entry } = state
  if (!question) return refuse(state, 'no-question', 'Wait for the next question.')
  if (isDigit(key)) {
    if (entry.length >= MAX_DIGITS) return refuse(state, 'too-long', 'No answer is that long.')
    return { state: { ...state, entry: entry === '0' ? key : entry + key } }
  }
  if (key !== 'enter' && key !== 'back') return refuse(state, 'not-a-digit', 'Type a digit.')
  if (entry === '') return refuse(state, 'empty', 'Type an answer first.')
  if (key === 'back') return { state: { ...state, entry: entry.slice(0, -1) } }
  return submit(state, question, turnMs)
}

function submit(
  state: MindState,
  { fact, bonus }: NonNullable<MindState['question']>,
  turnMs: number,
): Step<MindState> {
  const given = Number(state.entry)
  const answer = answerTo(fact)
  const right = given === answer
  const turn = itemAt(state.turns, state.player)
  const answers = [...turn.answers, { text: textOf(fact), given, answer, right, bonus }]
  const turns = state.turns.with(state.player, { ...turn, answers })
  if (!right) {
    return {
      state: { ...state, ...NO_QUESTION, turns, correctionEndsMs: turnMs + CORRECTION_MS },
      effects: [{ type: 'cue', name: 'wrong', tone: { hz: 196, forMs: 250 } }],
    }
  }
  const cue: Effect = bonus
    ? { type: 'cue', name: 'bonus', tone: { hz: 2093, forMs: 200 } }
    : { type: 'cue', name: 'right', tone: { hz: 1319, forMs: 80 } }
  const next = ask({ ...state, turns }, turnMs)
  return { state: next.state, effects: [cue, ...(next.effects ?? [])] }
}
