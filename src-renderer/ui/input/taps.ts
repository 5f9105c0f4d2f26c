import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { DOUBLE_PRESS_MS } from '../../../src-main/protocol/play'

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

/** A tap on one of these is meant once, unless the control is in an area marked `data-repeats`. */
const CONTROLS = 'button, label:has([type=radio], [type=checkbox])'

/**
 * Keeps the second half of a double tap from acting on whatever has come under the finger. For a
 * moment after a tap, a shield (see base.css) covers that spot. Call it in the root component.
 */
export function useDoubleTapGuard(): void {
  const root = document.documentElement
  let tapped: Element | null = null
  /** Where it was tapped, as a CSS `inset`. */
  let spot = ''
  let isOnShield = false

  function raise() {
    root.style.setProperty('--tap', spot)
    root.classList.add('shielded')
  }
  // A control that repeats, or acts as the finger lands, gets a shield only once it has gone.
  const removals = new MutationObserver(() => tapped?.isConnected || raise())
  const moment = useTimeoutFn(
    () => {
      removals.disconnect()
      root.classList.remove('shielded')
    },
    DOUBLE_PRESS_MS,
    { immediate: false },
  )

  function onDown({ target, clientX, clientY }: PointerEvent) {
    if (!(target instanceof Element)) return
    isOnShield = root.matches('.shielded') && target.matches(':root, dialog')
    if (isOnShield) return
    tapped = target.closest(CONTROLS) ?? target
    root.classList.remove('shielded')
    spot = `${clientY}px auto auto ${clientX}px`
    removals.observe(document.body, { childList: true, subtree: true })
    moment.start()
  }

  function onClick(event: MouseEvent) {
    if (event.detail === 0 || !tapped) return
    // A touch's click goes to whatever is there when the finger lifts.
    if (isOnShield || !tapped.isConnected) {
      event.preventDefault()
      event.stopPropagation()
    } else if (tapped.matches(CONTROLS) && !tapped.closest('[data-repeats]')) {
      raise()
      moment.start()
    }
  }

  useEventListener('pointerdown', onDown, { capture: true })
  useEventListener('click', onClick, { capture: true })
  // A tap on the shield must not take the focus from a field that has just been given it.
  useEventListener('mousedown', (event) => isOnShield && event.preventDefault())
}
