import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { BestOf } from '../../../src-main/protocol/play'
import type { ChoiceValue, GameScreens } from '../../games/game-screens'

export interface GameSetUp {
  playerCount: number
  /** 0 for rounds without end. */
  bestOf: BestOf | 0
  options: Record<string, ChoiceValue>
}

/** What was last chosen on the set-up page. */
export const useSetUp = defineStore('set-up', () => {
  // Names last only as long as the page, so that tomorrow's class does not find today's.
  const names = ref<string[]>([])
  const saved = useLocalStorage<Record<string, Partial<GameSetUp>>>('arcade.set-up', {})

  /** The choices last made for this game. One that is no longer offered is replaced by the default. */
  function recall(game: GameScreens): GameSetUp {
    const last = saved.value[game.id]
    const options = game.options().map(({ name, initial, choices, isForOnce }) => {
      const choice = isForOnce
        ? undefined
        : choices.find(({ value }) => value === last?.options?.[name])
      return [name, choice?.value ?? initial] as const
    })
    return {
      playerCount: last?.playerCount ?? game.defaultPlayers,
      bestOf: last?.bestOf ?? 0,
      options: Object.fromEntries(options),
    }
  }

  function remember(game: GameScreens, setUp: GameSetUp) {
    saved.value[game.id] = setUp
  }

  return { names, recall, remember }
})
