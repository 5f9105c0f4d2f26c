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

/** How far outside the control a second tap may land. */
const DRIFT_PX = 14

/** A tap on one of these is meant once, unless the control is in an area marked `data-repeats`. */
const CONTROLS = 'button, label:has([type=radio], [type=checkbox])'

/**
 * Keeps the second half of a double tap from acting on whatever has come under the finger. For a
 * moment after a tap, a shield (see base.css) covers where the control was. Call it in the root component.
 */
export function useDoubleTapGuard(): void {
  const root = document.documentElement
  let tapped: Element | null = null
  /** Where the shield goes, as a CSS `inset`. */
  let inset = ''
  let isOnShield = false

  function raise() {
    root.style.setProperty('--shield', inset)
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
    const control = target.closest(CONTROLS)
    tapped = control ?? target
    root.classList.remove('shielded')
    inset = insetAround(control?.getBoundingClientRect() ?? new DOMRect(clientX, clientY))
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

function insetAround({ top, right, bottom, left }: DOMRect): string {
  const sides = [top, innerWidth - right, innerHeight - bottom, left]
  return sides.map((px) => `${px - DRIFT_PX}px`).join(' ')
}
