import { itemAt } from '../../common/lists'
import type { TurnRecord } from '../../games/game'
import type { InputSource } from '../../protocol/play'
import { gameOf, type Match } from './match'

/** Where the arcade saves finished turns. */
export interface Records {
  /**
   * Settles once the turn is durable, or once it is plain that it cannot be. It never rejects or
   * takes more than a few seconds: play goes on without records, under a warning.
   */
  saveTurn(turn: FinishedTurn): Promise<void>
}

export interface FinishedTurn extends TurnRecord {
  id: string
  matchId: string
  lessonId: string | null
  game: string
  options: unknown
  round: number
  player: string
  isNamed: boolean
  team: number | null
  /** Null for a guest or a team. */
  pupilId: number | null
  input: InputSource
  score: number
  durationMs: number
}

export function finishedTurn(
  match: Match,
  player: number,
  id: string,
  durationMs: number,
): FinishedTurn {
  const game = gameOf(match)
  const { name, isNamed, isPractice, team = null, pupils } = itemAt(match.players, player)
  const record = game.record(match.state, player)
  return {
    ...record,
    ranking: isPractice ? null : record.ranking,
    id,
    matchId: match.id,
    lessonId: match.lessonId,
    game: game.id,
    options: match.options,
    round: match.round,
    player: name,
    isNamed,
    team,
    pupilId: pupils.length === 1 ? (pupils[0]?.id ?? null) : null,
    input: match.input ?? 'screen',
    score: game.score(match.state, player),
    durationMs: Math.round(durationMs),
  }
}
