import type { Fact, Level } from '../protocol/maths'

/** Who plays as one player of a match. */
export interface Seat {
  /** Blank for "Player 1". */
  name: string
  /** None for a guest. Several for a team, who take a question each. */
  pupils: Pupil[]
}

/** What a game may know of a pupil. Only the name may reach a view: the class is watching. */
export interface Pupil {
  id: number
  name: string
  /** In place of the match's own. */
  level: Level | null
  extraSeconds: number
  /** From earlier answers, for adaptive practice. */
  weakFacts: WeakFact[]
}

export interface WeakFact extends Fact {
  /** Of the latest answers to it, the share that were wrong or slow: above 0, up to 1. */
  weakness: number
}

export function guest(name = ''): Seat {
  return { name, pupils: [] }
}
