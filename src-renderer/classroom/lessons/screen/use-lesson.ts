import { computed, type ComputedRef } from 'vue'
import type { BoutView, LessonView } from '../../../../src-main/protocol/lesson'
import { useArcade } from '../../../app/stores/arcade'
import { listOf, t } from '../../../ui/words'

/** The lesson, while the match on the screen is one of its bouts. */
export function useLessonInPlay(): ComputedRef<LessonView | null> {
  const arcade = useArcade()
  return computed(() =>
    arcade.activity === 'lesson' && arcade.view?.game ? (arcade.view.lesson ?? null) : null,
  )
}

/** The pupils who play in a bout, such as "Ana vs Ben". */
export function whoPlaysIn({ seats }: BoutView): string {
  const [first = '', second] = seats.map(({ pupils }) =>
    listOf([...new Set(pupils.map(({ name }) => name))], 'unit'),
  )
  return second === undefined ? first : t('lesson.call', { first, second })
}
