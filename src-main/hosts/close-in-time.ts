import { setTimeout as sleep } from 'node:timers/promises'
import type { ArcadeConsole } from './assemble-console'

const CLOSE_TIMEOUT_MS = 3000

/** A serial port that will not close must not keep the program from ending. */
export async function closeInTime(arcadeConsole: ArcadeConsole): Promise<void> {
  const timeout = new AbortController()
  try {
    await Promise.race([
      arcadeConsole.close(),
      sleep(CLOSE_TIMEOUT_MS, undefined, { signal: timeout.signal }),
    ])
  } finally {
    timeout.abort()
  }
}
