import type { MatchView } from '../../../src-main/protocol/play'
import { GAMES } from '../../games'
import type { Figure } from '../../games/game-screens'
import { words } from '../../words'

/** Undefined where the score is what counts. */
export function ownFigureOf(match: MatchView, player: number): Figure | undefined {
  return GAMES.find(({ id }) => id === match.id)?.figure?.(match, player)
}

/** What a finished turn is judged by. */
export function figureOf(match: MatchView, player: number): Figure {
  const value = match.players[player]?.score ?? 0
  const says = (name: string) => words.match.soloResult(name, value)
  return ownFigureOf(match, player) ?? { label: words.match.score, value, says }
}
