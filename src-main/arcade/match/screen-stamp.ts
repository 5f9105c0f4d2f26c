import { MAX_LAG_MS, type ScreenStamp } from '../../protocol/play'
import { gameOf, type Match } from './match'

/**
 * When a player's press was made, in turn time. A screen's stamp is believed only where it agrees
 * with what the host saw: not after the press arrived, and not long before.
 */
export function stampedTurnMs(
  match: Match,
  player: number,
  arrivedMs: number,
  stamp: ScreenStamp | undefined,
): number {
  const stimulus = gameOf(match).stimulus?.(match.state, player)
  if (!stamp || !stimulus) return arrivedMs
  const earliestMs = arrivedMs - MAX_LAG_MS
  // A screen that still showed an earlier stimulus was pressed before this one could be seen.
  if (stamp.stimulus !== stimulus.serial)
    return earliestMs < stimulus.turnMs ? earliestMs : arrivedMs
  const turnMs = stimulus.turnMs + stamp.afterMs
  return turnMs >= earliestMs && turnMs <= arrivedMs ? turnMs : arrivedMs
}
