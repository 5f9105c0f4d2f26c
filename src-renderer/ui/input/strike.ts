/**
 * Listeners for `v-on` that act as the finger lands, since a click waits for it to lift.
 * A click with no pointer behind it comes from a keyboard or a screen reader.
 */
export function strike(act: () => unknown): Record<string, (event: PointerEvent) => unknown> {
  return {
    pointerdown: (event) => event.button === 0 && act(),
    click: (event) => event.detail === 0 && act(),
  }
}
