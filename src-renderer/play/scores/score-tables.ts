import { computedAsync } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import type { ScoreList, ScoreTable } from '../../../src-main/protocol/scores'
import { useArcade } from '../../app/stores/arcade'
import type { GameScreens } from '../../games/game-screens'

/** A game's score tables, kept up to date. Null while they load, or if they cannot be read. */
export function useScoreTables(
  asked: () => { game: string; list: ScoreList },
): Ref<ScoreTable[] | null> {
  const arcade = useArcade()
  const revision = computed(() => arcade.view?.scores?.revision)
  return computedAsync(async () => {
    if (revision.value === undefined) return []
    return (await arcade.ask({ type: 'scores', ...asked() })) ?? null
  }, null)
}

export function describeTable(game: GameScreens, { settings }: ScoreTable): string {
  return (game.describeTable?.(settings) ?? []).filter(Boolean).join(' · ')
}
