import { computedAsync } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import type { ScoreList, ScoreTable } from '../../../src-main/protocol/scores'
import { useArcade } from '../../app/stores/arcade'

/** A game's tables, kept up to date. Null until they have come, and where they cannot be read. */
export function useScoreTables(
  asked: () => { game: string; list: ScoreList },
): Ref<ScoreTable[] | null> {
  const arcade = useArcade()
  const revision = computed(() => arcade.view?.scores?.revision)
  return computedAsync(async () => {
    if (revision.value === undefined) return []
    const reply = await arcade.send({ type: 'scores', ...asked() })
    return reply?.ok && reply.applied ? (reply.data as ScoreTable[]) : null
  }, null)
}
