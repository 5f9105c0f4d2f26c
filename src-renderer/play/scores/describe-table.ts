import type { ScoreTable } from '../../../src-main/protocol/scores'
import type { GameScreens } from '../../games/game-screens'
import { t } from '../../ui/words'

/** A table's settings in the words of the set-up page. Those at their default go unsaid. */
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
