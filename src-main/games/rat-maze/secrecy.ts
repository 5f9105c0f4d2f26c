import type { Scene } from '../game'

/** The second player must not be able to copy the first. */
export function isRunHidden({ turn, played }: Scene, player: number): boolean {
  return player !== turn && played[player] === true && !played[turn]
}
