import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'

/**
 * A `key` for art whose animations end after `--idle-loops`. Once they all rest, the next sign of
 * a person changes the key, which draws the art anew and so plays them again.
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
