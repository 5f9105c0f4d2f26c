import type { MatchView } from '../../../src-main/protocol/play'
import { GAMES } from '../../games'
import type { Figure } from '../../games/game-screens'
import { t } from '../../ui/words'

/** Undefined where the score is what counts. */
export function ownFigureOf(match: MatchView, player: number): Figure | undefined {
  return GAMES.find(({ id }) => id === match.id)?.figure?.(match, player)
}

/** What a finished turn is judged by. */
export function figureOf(match: MatchView, player: number): Figure {
  const value = match.players[player]?.score ?? 0
  const says = (name: string) => t('match.soloResult', { name, score: value })
  return ownFigureOf(match, player) ?? { label: t('match.score'), value, says }
}
