import { useEventListener, useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import { BUTTONS, type Arrow } from '../../../src-main/protocol/parts'
import { MAX_PLAYERS } from '../../../src-main/protocol/play'
import { useArcade } from '../../app/stores/arcade'

/** A gamepad has no events for its buttons. In play it is read more often than a frame is drawn. */
const POLL_MS = { playing: 4, waiting: 30 }

/** In the standard layout. An encoder with a layout of its own still has buttons 0, 1 and 2. */
const PAD_ARROWS: Partial<Record<number, Arrow>> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' }
const START = 9

/**
 * The first three buttons of any gamepad or USB arcade encoder are the cabinet's three. Where two
 * play at once on two gamepads, the first is the left player's.
 */
export function useGamepads(): void {
  const arcade = useArcade()
  /** For each gamepad, which buttons were down at the last reading. */
  const before = new Map<number, boolean[]>()
  /** The gamepads of a match for two at once. One that drops out keeps its side. */
  const seated = new Set<number>()
  const connected = () => navigator.getGamepads().filter((pad) => pad !== null)

  function act(index: number, { mapping, timestamp: pageMs }: Gamepad, player?: number) {
    const isStandard = mapping === 'standard'
    // Presses must not reach a match that is behind an open dialog.
    if (document.querySelector('dialog[open]')) return
    const button = BUTTONS[index]
    const arrow = isStandard ? PAD_ARROWS[index] : undefined
    if (button) void arcade.press(button, { pageMs, player })
    else if (arrow) void arcade.key(arrow, { pageMs })
    else if (isStandard && index === START) {
      void (arcade.view?.game?.phase === 'playing' ? arcade.send({ type: 'pause' }) : arcade.next())
    }
  }

  function poll() {
    const pads = connected()
    if (pads.length === 0) polling.pause()
    if (!arcade.view?.game?.isAtOnce) seated.clear()
    else for (const { index } of pads) seated.add(index)
    for (const pad of pads) {
      const player = seated.size > 1 ? [...seated].indexOf(pad.index) % MAX_PLAYERS : undefined
      const down = pad.buttons.map(({ pressed }) => pressed)
      // What is down when a pad is first seen is held, not pressed.
      const wasDown = before.get(pad.index) ?? down
      before.set(pad.index, down)
      for (const [index, isDown] of down.entries()) {
        if (isDown && !wasDown[index]) act(index, pad, player)
      }
    }
  }

  const pollMs = computed(
    () => POLL_MS[arcade.view?.game?.phase === 'playing' ? 'playing' : 'waiting'],
  )
  const polling = useIntervalFn(poll, pollMs, { immediate: false })
  useEventListener('gamepadconnected', polling.resume)
  useEventListener('gamepaddisconnected', ({ gamepad }: GamepadEvent) =>
    before.delete(gamepad.index),
  )
}
