import type { Dice } from '../../common/dice'
import { answerTo, type Fact } from '../../protocol/maths'
import { BUTTONS } from '../../protocol/parts'

/**
 * One answer for each button. They are neighbours in a row of likely slips, and the right one is
 * as often the smallest or the largest as the middle, so that only doing the sum finds it.
 */
export function choicesFor(fact: Fact, dice: Dice): number[] {
  const answer = answerTo(fact)
  // A product is missed by one of its factors; anything else by one or two.
  const apart =
    fact.operator === '×' ? Math.max(1, dice.pick([fact.left, fact.right])) : dice.between(1, 2)
  const below = dice.between(0, Math.min(BUTTONS.length - 1, Math.floor(answer / apart)))
  return BUTTONS.map((_, index) => answer + (index - below) * apart)
}
