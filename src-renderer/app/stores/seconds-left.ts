import { ref, watchEffect, type Ref } from 'vue'
import { useArcade } from './arcade'

/**
 * Counts down from a time in the latest view, since the host sends none while time passes.
 * It wakes only when the whole second changes.
 */
export function useSecondsLeft(inViewMs: () => number | null): Readonly<Ref<number>> {
  const arcade = useArcade()
  const seconds = ref(0)

  watchEffect((onCleanup) => {
    const endPageMs = arcade.viewPageMs + (inViewMs() ?? 0)
    let timer: number | undefined
    const tick = () => {
      const leftMs = Math.max(0, endPageMs - performance.now())
      seconds.value = Math.ceil(leftMs / 1000)
      if (leftMs > 0) timer = window.setTimeout(tick, Math.ceil(leftMs % 1000))
    }
    tick()
    onCleanup(() => clearTimeout(timer))
  })
  return seconds
}
