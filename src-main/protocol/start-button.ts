import type { PlayCommand } from './play'
import type { View } from './view'

/**
 * What the one big Start/Reset button sends, in order, to get a turn of a game running with score 0
 * and the full time. The game is the one on the screen, or Whack-a-Mole at the menu.
 */
export function startButtonCommands(
  { game }: Pick<View, 'game'>,
  gameId = game?.id ?? 'whack-a-mole',
): PlayCommand[] {
  const next = { type: 'next' } as const
  if (game?.id !== gameId) return [{ type: 'start', game: gameId }, next]
  if (game.phase === 'ready') return [next]
  // A solo maze's result shows the best route, so a restart would be only practice.
  const isSoloResult = game.phase === 'turn-over' && game.players.length === 1
  if (isSoloResult && game.hasSeenAnswer) return [next, next, next]
  // A result that has been shown stands, and so does the score of someone whose rival is waiting.
  const isRivalWaiting = game.phase === 'turn-over' && game.players.some(({ played }) => !played)
  return game.phase === 'result' || isRivalWaiting ? [next, next] : [{ type: 'restart' }]
}
