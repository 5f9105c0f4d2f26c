import type { Clock } from '../../arcade/clock'
import type { Circuit } from './circuit'

/** USB hands over a serial line's bytes once in each frame of this length. */
const FRAME_MS = 1
/** A chip that is further behind than this gives the time up, so that it still gets to listen. */
const MAX_CATCH_UP_MS = 20

/**
 * Keeps a circuit in step with a clock, and hands on what it sends. On a virtual clock a run is
 * exactly repeatable; on the real one it belongs in a worker. Returns the undo.
 */
export function pace(
  { chip, uart }: Circuit,
  clock: Clock,
  onData: (bytes: Uint8Array) => void,
): () => void {
  let lastMs = clock.nowMs()
  let chipMs = chip.nowMs
  const frame = () => {
    const nowMs = clock.nowMs()
    chipMs += Math.min(nowMs - lastMs, MAX_CATCH_UP_MS)
    lastMs = nowMs
    cancel = clock.at(nowMs + FRAME_MS, frame)
    chip.runUntil(chipMs)
    const bytes = uart.read()
    if (bytes.length > 0) onData(bytes)
  }
  let cancel = clock.at(lastMs + FRAME_MS, frame)
  return () => cancel()
}
