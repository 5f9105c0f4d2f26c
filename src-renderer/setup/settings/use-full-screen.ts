import { useFullscreen } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import { useArcade } from '../../app/stores/arcade'

interface FullScreen {
  isSupported: boolean
  isOn: ComputedRef<boolean>
  set: (on: boolean) => Promise<unknown>
}

/** The desktop app sizes its own window, since a page's full screen would take the Esc key. */
export function useFullScreen(): FullScreen {
  const arcade = useArcade()
  if (arcade.isInWindow) {
    return {
      isSupported: true,
      isOn: computed(() => arcade.view?.app?.window?.isFullScreen ?? false),
      set: (on) => arcade.send({ type: 'app-full-screen', on }),
    }
  }
  const { isFullscreen, enter, exit } = useFullscreen()
  return {
    isSupported: document.fullscreenEnabled,
    isOn: computed(() => isFullscreen.value),
    set: (on) => (on ? enter() : exit()),
  }
}
