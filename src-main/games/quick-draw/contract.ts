/**
 * How a draw came out. `hit`: the earlier press wins. `tie`: equal stamps. `false-start` and
 * `false-sum` give the point to the other player. With no press, a false sum is `spotted` and any
 * other mole `missed`.
 */
export type DrawVerdict = 'hit' | 'tie' | 'false-start' | 'false-sum' | 'spotted' | 'missed'

export type DrawCue = 'steady' | DrawVerdict

export interface DrawDetail {
  /** Counts a round's draws from 1. */
  serial: number
  pointsToWin: number
  /** The mole that is up. `sum` is such as "7 × 8 = 54". */
  mole: { sum: string | null } | null
  /** The draw just decided, until the wait for the next begins. */
  outcome: DrawOutcome | null
  /** One per player. */
  tallies: DrawTally[]
  /** The narrowest win of the round, where both players pressed. */
  closestMs: number | null
}

export interface DrawOutcome {
  verdict: DrawVerdict
  /** Who gets the point, if anyone. */
  scorer: number | null
  /** One per player: from the mole to the press. Null with no press, or no mole. */
  reactionsMs: (number | null)[]
  /** Of a hit, once both have pressed. */
  marginMs: number | null
  /** The mole's sum with its right answer. */
  solved: string | null
}

export interface DrawTally {
  /** Points won by pressing first. */
  hits: number
  /** Points given away by a false start or a false sum. */
  fouls: number
  /** Of all the player's good presses, first or second. */
  bestMs: number | null
  medianMs: number | null
}
