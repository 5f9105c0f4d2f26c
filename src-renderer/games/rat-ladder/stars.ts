import { computed, type Ref } from 'vue'
import { LADDER_LEVELS } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'
import { useScoreTables } from '../../play/scores/score-tables'

/** The most stars that anyone has won at each level, from level 1. Null until they have loaded. */
export function useStars(): Readonly<Ref<number[] | null>> {
  const arcade = useArcade()
  const tables = useScoreTables(() => ({ game: 'rat-ladder', list: 'all-time' }))
  return computed(() => {
    const all = arcade.view?.records?.isUnreadable ? [] : tables.value
    if (!all) return null
    return Array.from({ length: LADDER_LEVELS }, (_, index) => {
      const ofLevel = all.filter(({ settings }) => settings.level === index + 1)
      return Math.max(0, ...ofLevel.map(({ entries }) => entries[0]?.score ?? 0))
    })
  })
}

export function firstUnsolved(stars: number[]): number {
  return stars.indexOf(0) + 1 || LADDER_LEVELS
}
