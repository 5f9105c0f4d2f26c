import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { onTestFinished } from 'vitest'
import { openPty } from './pty'

/** Node cannot load TypeScript by itself. */
const BOOT = `
  const { workerData, parentPort } = require('node:worker_threads')
  import('vite').then((vite) => vite.runnerImport(workerData)).then(() => parentPort.postMessage({}))`

/** An emulated Uno with optiboot, in real time behind a pseudo-terminal, until the test ends. */
export async function plugInLiveUno(path) {
  const workerData = fileURLToPath(new URL('boot-live-worker.ts', import.meta.url))
  const worker = new Worker(BOOT, { eval: true, workerData })
  onTestFinished(() => worker.terminate())
  await once(worker, 'message')
  const pty = await openPty(path, (bytes) => worker.postMessage(bytes))
  worker.on('message', ({ bytes }) => bytes && pty.write(bytes))
  return {
    pressReset: () => worker.postMessage('reset'),
    holdsImage: () =>
      new Promise((resolve) => {
        worker.on('message', (message) => 'holdsImage' in message && resolve(message.holdsImage))
        worker.postMessage('compare')
      }),
  }
}
