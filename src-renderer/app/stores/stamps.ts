import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'

/** Notes when each key or tap was made, by its event's own stamp. Returns the latest. */
export function useInputPageMs(): () => number {
  let pageMs = 0
  // It listens first, so a handler of the same event finds that event's time.
  useEventListener(
    ['keydown', 'pointerdown', 'click', 'beforeinput'],
    (event) => (pageMs = event.timeStamp),
    { capture: true },
  )
  return () => pageMs
}

/** Notes the frame that first draws each mole or question. Returns the latest, which outlasts its showing. */
export function useFirstFrame<Id>(
  onShow: () => Id | null | undefined,
): () => { id: Id; pageMs: number } | null {
  let latest: { id: Id; pageMs: number } | null = null
  watch(
    onShow,
    (id) => {
      // One that comes back after a pause is not drawn for the first time.
      if (id !== null && id !== undefined && id !== latest?.id)
        requestAnimationFrame((pageMs) => (latest = { id, pageMs }))
    },
    { flush: 'post', immediate: true },
  )
  return () => latest
}
