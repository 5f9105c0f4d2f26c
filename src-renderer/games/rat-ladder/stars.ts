import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'

export const LEVEL_COUNT = 30

/** The most stars won at each level on this screen, by whoever played. */
export function useStars(): Ref<Partial<Record<number, number>>> {
  return useLocalStorage('arcade.ladder-stars', {})
}

export function firstUnsolved(stars: Partial<Record<number, number>>): number {
  const levels = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1)
  return levels.find((level) => !stars[level]) ?? LEVEL_COUNT
}
