import { refAutoReset } from '@vueuse/core'
import type { Ref } from 'vue'

/**
 * Listeners for `v-on` that act when the finger lands, whereas a click waits for it to lift. A
 * click with `detail` 0 comes from a keyboard or a screen reader, and acts too.
 */
export function onPress(act: () => unknown): Record<string, (event: PointerEvent) => unknown> {
  return {
    pointerdown: (event) => event.button === 0 && act(),
    click: (event) => event.detail === 0 && act(),
  }
}

/** The usual longest gap between the two halves of a double click. */
const DOUBLE_TAP_MS = 500

/**
 * The second half of a double tap would land on whatever the next screen has in that place. So
 * `settling` is true for a moment after a tap on an element marked `data-leads-on`, and the
 * screen's styles ignore taps meanwhile.
 */
export function useDoubleTapGuard(): { settling: Ref<boolean>; noteClick: (click: Event) => void } {
  const settling = refAutoReset(false, DOUBLE_TAP_MS)
  function noteClick({ target }: Event) {
    if (target instanceof Element && target.closest('[data-leads-on]')) settling.value = true
  }
  return { settling, noteClick }
}
