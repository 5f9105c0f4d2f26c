import { useIntervalFn, usePreferredReducedMotion } from '@vueuse/core'
import { computed, ref, type ComputedRef } from 'vue'
import type { Route } from '../../../src-main/games/rat-maze/contract'

const STEP_MS = 380

/** Replays a route block by block. With reduced motion, the whole route shows at once. */
export function useReplay(route: () => Route): ComputedRef<Route> {
  const motion = usePreferredReducedMotion()
  const blocks = ref(1)
  const { pause } = useIntervalFn(() => {
    if (++blocks.value >= route().path.length) pause()
  }, STEP_MS)

  return computed(() => {
    if (motion.value === 'reduce') return route()
    const path = route().path.slice(0, blocks.value)
    return { path, eaten: route().eaten.filter((block) => path.includes(block)) }
  })
}
