import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { AT_ONCE_BEST_OF, type BestOf } from '../../../src-main/protocol/play'
import type { AtOnceScreens, ChoiceValue, GameScreens } from '../../games/game-screens'

export interface GameSetUp {
  playerCount: number
  /** The mode for two at once is chosen, which has a set-up of its own. */
  isAtOnce: boolean
  /** 0 for rounds without end. */
  bestOf: BestOf | 0
  options: Record<string, ChoiceValue>
}

const keyOf = (game: GameScreens | AtOnceScreens) => ('mode' in game ? game.mode : game.id)

/** What was last chosen on the set-up page. */
export const useSetUp = defineStore('set-up', () => {
  // Names last only as long as the page, so that tomorrow's class does not find today's.
  const names = ref<string[]>([])
  const saved = useLocalStorage<Record<string, Partial<GameSetUp>>>('arcade.set-up', {})

  /** The choices last made for this game. One that is no longer offered is replaced by the default. */
  function recall(game: GameScreens): GameSetUp {
    const last = saved.value[keyOf(game)]
    const options = game.options().map(({ name, initial, choices, isForOnce }) => {
      const choice = isForOnce
        ? undefined
        : choices.find(({ value }) => value === last?.options?.[name])
      return [name, choice?.value ?? initial] as const
    })
    return {
      playerCount: last?.playerCount ?? game.defaultPlayers,
      isAtOnce: last?.isAtOnce ?? false,
      bestOf: last?.bestOf ?? ('mode' in game ? AT_ONCE_BEST_OF : 0),
      options: Object.fromEntries(options),
    }
  }

  function remember(game: GameScreens, setUp: GameSetUp) {
    saved.value[keyOf(game)] = setUp
  }

  return { names, recall, remember }
})
