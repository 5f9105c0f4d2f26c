import { computedAsync } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import type { ScoreList, ScoreTable } from '../../../src-main/protocol/scores'
import { useArcade } from '../../app/stores/arcade'
import type { GameScreens } from '../../games/game-screens'
import { t } from '../../ui/words'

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

/** A table's settings, worded as on the set-up page. Those at their default are left out. */
export function describeTable(game: GameScreens, { settings }: ScoreTable): string {
  return Object.entries(settings)
    .flatMap(([name, value]) => {
      const option = game.options().find((each) => each.name === name)
      if (option?.initial === value) return []
      const choice = option?.choices.find((each) => each.value === value)
      const key = game.settings?.[name]
      return t('scores.setting', {
        name: option?.label ?? (key ? t(key) : name),
        value: choice?.label ?? String(value),
      })
    })
    .join(' · ')
}
