import type { DiceState } from '../../common/dice'
import { findGame } from '../../games'
import type { Effect, Game, Seat } from '../../games/game'
import type { Block } from '../../protocol/parts'
import type { InputSource, PauseCause, Phase, Winner } from '../../protocol/play'
import { refusal, type Refusal, type RefusalCode } from '../../protocol/refusals'
import type { Values } from '../../protocol/words'

/** One or two players at one game, round after round. Plain JSON, changed only by `stepMatch`. */
export interface Match {
  id: string
  lessonId: string | null
  gameId: string
  options: unknown
  players: Player[]
  /** Seeds each round. */
  dice: DiceState
  /** The closed switches, or null where none are wired. */
  wiredSwitches: Block[] | null
  round: number
  turn: number
  phase: Phase
  /** The game's own, for this round. */
  state: unknown
  /** When turn time was, or will be, zero. A pause moves it on; the countdown runs below zero. */
  zeroHostMs: number
  /** The whole seconds on show: of the countdown during it, else of the turn. */
  seconds: number | null
  pause: { turnMs: number; from: Phase; cause: PauseCause } | null
  /** Where this turn's input has come from so far. */
  input: InputSource | null
  /** Set from the end of a turn until it is saved. The phase is still `playing`. */
  endedAtTurnMs: number | null
  /** Input stamped before this is not meant for the present phase. */
  deafUntilHostMs: number
}

export interface Player extends Seat {
  played: boolean
  /** Of the rounds before this one, which can still be restarted. */
  pastTotal: number
  pastWins: number
}

export interface MatchStep {
  match: Match
  effects: Effect[]
  refusal?: Refusal
}

export function gameOf(match: Pick<Match, 'gameId'>): Game {
  const game = findGame(match.gameId)
  if (!game) throw new Error(`There is no game called "${match.gameId}".`)
  return game
}

export function turnMsAt(match: Match, hostMs: number): number {
  return match.pause?.turnMs ?? hostMs - match.zeroHostMs
}

export function turnLengthMs(match: Match): number | null {
  return gameOf(match).turnLengthMs(match.state, match.turn)
}

export function isRunning(match: Match): boolean {
  return match.endedAtTurnMs === null && (match.phase === 'countdown' || match.phase === 'playing')
}

export function winnerOf(match: Match): Winner {
  if (match.phase !== 'result' || match.players.length < 2) return null
  const game = gameOf(match)
  if (game.winner) return game.winner(match.state)
  const lead = game.score(match.state, 0) - game.score(match.state, 1)
  return lead === 0 ? 'draw' : lead > 0 ? 0 : 1
}

/** A player's figures with the present round counted in. */
export function standingOf(
  match: Match,
  { pastTotal, pastWins }: Player,
  index: number,
): { score: number; total: number; wins: number } {
  const score = gameOf(match).score(match.state, index)
  return { score, total: pastTotal + score, wins: pastWins + (winnerOf(match) === index ? 1 : 0) }
}

export function unchanged(match: Match, code: RefusalCode, values?: Values): MatchStep {
  return { match, effects: [], refusal: refusal(code, values) }
}
