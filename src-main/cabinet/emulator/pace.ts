import type { Clock } from '../../common/clock'
import { Alarm } from '../../common/timers'
import type { Circuit } from './circuit'

/** USB hands over a serial line's bytes once in each frame of this length. */
const FRAME_MS = 1

interface PaceOptions {
  /**
   * If the chip falls further behind the clock than this, the excess is skipped so that it still
   * gets input.
   */
  mostBehindMs?: number
  /** Called once the chip has caught up, and its bytes have been handed on. */
  afterFrame?: () => void
}

/**
 * Runs a circuit in step with a clock, and passes on the bytes that it sends. On a virtual clock a
 * run is exactly repeatable; on the real one it belongs in a worker. Returns a function that stops
 * it.
 */
export function pace(
  { chip, uart }: Circuit,
  clock: Clock,
  onData: (bytes: Uint8Array) => void,
  { mostBehindMs = 20, afterFrame }: PaceOptions = {},
): () => void {
  const nextFrame = new Alarm(clock)
  let lastMs = clock.nowMs()
  let chipMs = chip.nowMs
  const frame = () => {
    const nowMs = clock.nowMs()
    chipMs += Math.min(nowMs - lastMs, mostBehindMs)
    lastMs = nowMs
    nextFrame.set(FRAME_MS, frame)
    chip.runUntil(chipMs)
    const bytes = uart.read()
    if (bytes.length > 0) onData(bytes)
    afterFrame?.()
  }
  nextFrame.set(FRAME_MS, frame)
  return () => nextFrame.clear()
}
