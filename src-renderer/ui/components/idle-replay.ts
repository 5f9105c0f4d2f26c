import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'

/**
 * Idle animations stop after `--idle-loops`, to save CPU. Use the result as the `key` of the art:
 * once they have stopped, the next input changes it, so that the art is drawn anew and plays again.
 */
export function useIdleReplay(holder: Readonly<Ref<HTMLElement | null>>): Ref<number> {
  const plays = ref(0)
  let resting = false

  useEventListener(holder, 'animationend', () => {
    const animations = holder.value?.getAnimations({ subtree: true }) ?? []
    resting = animations.every(({ playState }) => playState !== 'running')
  })
  useEventListener(
    ['pointermove', 'pointerdown', 'keydown', 'focusin'],
    () => {
      if (resting) plays.value++
      resting = false
    },
    { passive: true },
  )
  return plays
}
