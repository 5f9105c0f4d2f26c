import { z } from 'zod'
import { LEVELS } from '../../protocol/maths'
import { turnSeconds } from '../game'

export const mindOptions = z.strictObject({
  seconds: turnSeconds,
  level: z.enum(LEVELS).default('classic'),
  /** Two starred questions a turn, each worth 3 more seconds. */
  bonus: z.boolean().default(false),
})
export type MindOptions = z.output<typeof mindOptions>

export type MindCue = 'right' | 'wrong' | 'bonus' | 'star'

export interface MindDetail {
  /** The digits typed so far. */
  entry: string
  /** The latest answer of this turn. While it is wrong and there is no question, show it. */
  last: (Answered & { serial: number }) | null
  /** One per player: the wrong answers, from the end of that player's turn. */
  missed: Answered[][]
}

export interface Answered {
  text: string
  given: number
  answer: number
  right: boolean
  bonus: boolean
}
