import { DIGITS } from '../../src-main/protocol/parts'
import { each, useKeys } from '../input/keys'
import { useArcade } from '../stores/arcade'

/**
 * Lets a player's keys leave a waiting screen, and returns the same for a button. They go as `key`
 * and not as `next`, because the arcade drops a key that comes just after a turn.
 */
export function useGoOn(): () => Promise<unknown> {
  const arcade = useArcade()
  const goOn = () => arcade.key('enter')
  useKeys({ ...each(DIGITS, arcade.key), enter: goOn, space: goOn })
  return goOn
}
