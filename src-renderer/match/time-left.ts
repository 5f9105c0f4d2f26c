import { useIntervalFn } from '@vueuse/core'
import { computed, ref, type ComputedRef } from 'vue'
import { useArcade } from '../stores/arcade'

const REFRESH_MS = 50

/** Counts down from a time in the latest view, since the host sends none while time passes. */
export function useTimeLeftMs(inViewMs: () => number | null): ComputedRef<number> {
  const arcade = useArcade()
  const pageMs = ref(performance.now())
  useIntervalFn(() => (pageMs.value = performance.now()), REFRESH_MS)
  return computed(() => {
    const sinceViewMs = Math.max(0, pageMs.value - arcade.viewPageMs)
    return Math.max(0, (inViewMs() ?? 0) - sinceViewMs)
  })
}
