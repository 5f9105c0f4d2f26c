import type { MatchView } from '../../src-main/protocol/view'

export function nameOf(match: MatchView, player = match.turn): string {
  return match.players[player]?.name ?? ''
}

/** Whoever has yet to play after this turn. */
export function waitingPlayer(match: MatchView) {
  return match.players.find(({ played }, index) => !played && index !== match.turn)
}
