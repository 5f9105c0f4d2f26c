import type { Fact } from '../protocol/maths'

/** What a game has to say of a finished turn, for the records. */
export interface TurnRecord {
  /** Null for a turn that sets no record. */
  ranking: Ranking | null
  /** A few plain figures, such as misses or the path. */
  detail: Record<string, string | number | boolean | null>
  answers?: AnswerRecord[]
  reactions?: ReactionRecord[]
}

export interface Ranking {
  /** Scores are compared only where these are the same. */
  settings: Record<string, string | number | boolean>
  /** Between equal scores, the lower wins. */
  tieBreak: number
}

export interface AnswerRecord {
  fact: Fact
  pupilId: number | null
  /** Null where the question's own time ran out. */
  given: number | null
  right: boolean
  tookMs: number
  turnMs: number
}

export interface ReactionRecord {
  reactionMs: number
  turnMs: number
}
