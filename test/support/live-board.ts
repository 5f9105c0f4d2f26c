import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { openPty } from './pty'
import { standardFirmata } from './standard-firmata'

/** Node cannot load TypeScript by itself. */
const BOOT = `
  const { entry } = require('node:worker_threads').workerData
  import('vite').then((vite) => vite.runnerImport(entry))`

/** An emulated Uno with StandardFirmata and the starter wiring, running in real time in a worker. */
export function startLiveBoard() {
  const entry = fileURLToPath(new URL('live-board-worker.ts', import.meta.url))
  const hex = standardFirmata()
  const worker = new Worker(BOOT, { eval: true, workerData: { entry, hex } })
  let pty = null
  const board = {
    /** What the LED pins are doing. */
    leds: [false, false, false],
    tap: (button, holdMs, bounceMs) => worker.postMessage({ button, holdMs, bounceMs }),
    set: (button, closed) => worker.postMessage({ button, closed }),
    /** Until the test ends. The board keeps its power, and is not reset by an opening. */
    async plugIn(path) {
      pty = await openPty(path, (bytes) => worker.postMessage({ bytes }))
      return pty
    },
    stop: () => worker.terminate(),
  }
  worker.on('message', ({ bytes, leds }) => {
    if (bytes) pty?.write(bytes)
    else board.leds = leds
  })
  return board
}
