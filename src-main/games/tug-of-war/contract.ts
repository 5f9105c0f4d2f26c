import type { MindDetail } from '../mind-solve/contract'

export interface TugDetail {
  /** How many steps player 0 is ahead. Below 0, player 1 is. */
  lead: number
  leadToWin: number
  /** One per player. While `last` is wrong and the player has no question, they are locked. */
  sides: TugSide[]
  /** As in MindSolve. */
  missed: MindDetail['missed']
}

export type TugSide = Pick<MindDetail, 'entry' | 'choices' | 'last'>
