import { itemAt } from '../../common/lists'
import type { TurnStatus } from '../../games/game'
import type { MatchView } from '../../protocol/play'
import type { WaitingScreen } from '../press-guard'
import {
  atOnceOf,
  championOf,
  gameOf,
  playersOn,
  standingOf,
  turnLengthMs,
  turnMsAt,
  winnerOf,
  type Match,
} from './match'

export function sceneOf(match: Match): TurnStatus {
  return {
    phase: match.phase,
    turn: match.turn,
    played: match.players.map((player) => player.played),
    secondsLeft: match.phase === 'playing' ? match.seconds : null,
  }
}

export function hasSeenAnswer(match: Match): boolean {
  const { isPractice } = itemAt(match.players, match.turn)
  return isPractice || (gameOf(match).hasSeenAnswer?.(match.state, sceneOf(match)) ?? false)
}

/** Null while a turn is counting down or in play. */
export function waitingScreenOf({ id, round, turn, phase }: Match): WaitingScreen | null {
  if (phase === 'countdown' || phase === 'playing') return null
  return {
    id: [id, round, turn, phase].join(),
    isResult: phase === 'turn-over' || phase === 'result',
  }
}

export function matchView(match: Match, hostMs: number): MatchView {
  const { players, question, detail } = gameOf(match).view(match.state, sceneOf(match))
  const countdownMs = Math.max(0, Math.ceil(-turnMsAt(match, hostMs)))
  return {
    id: match.gameId,
    matchId: match.id,
    options: match.options,
    phase: match.phase,
    round: match.round,
    turn: match.turn,
    isAtOnce: atOnceOf(match) !== undefined,
    timeLeftMs: timeLeftMs(match, hostMs),
    turnLengthMs: turnLengthMs(match),
    countdownMs: match.phase === 'countdown' ? countdownMs : null,
    pausedBy: match.pause?.cause ?? null,
    hasSeenAnswer: hasSeenAnswer(match),
    winner: winnerOf(match),
    bestOf: match.bestOf,
    champion: championOf(match),
    players: match.players.map((player, index) => ({
      id: `p${index + 1}`,
      name: player.name,
      played: player.played,
      isPractice: player.isPractice,
      stimulus: stimulusOnShow(match, index),
      ...standingOf(match, index),
      ...players?.[index],
    })),
    ...(question === undefined ? {} : { question }),
    detail,
  }
}

function stimulusOnShow(match: Match, player: number): number | null {
  if (match.phase !== 'playing' || !playersOn(match).includes(player)) return null
  return gameOf(match).stimulus?.(match.state, player)?.serial ?? null
}

function timeLeftMs(match: Match, hostMs: number): number | null {
  const lengthMs = turnLengthMs(match)
  if (lengthMs === null) return null
  switch (match.pause?.from ?? match.phase) {
    case 'ready':
    case 'countdown':
      return lengthMs
    case 'playing':
      return Math.max(0, Math.round(lengthMs - turnMsAt(match, hostMs)))
    default:
      return 0
  }
}
