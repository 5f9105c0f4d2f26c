import type { BoutView } from '../../../../src-main/protocol/lesson'
import { listOf, t } from '../../../ui/words'

/** The pupils who play in a bout, such as "Ana vs Ben". */
export function whoPlaysIn({ seats }: BoutView): string {
  const [first = '', second] = seats.map(({ pupils }) =>
    listOf([...new Set(pupils.map(({ name }) => name))], 'unit'),
  )
  return second === undefined ? first : t('lesson.call', { first, second })
}
