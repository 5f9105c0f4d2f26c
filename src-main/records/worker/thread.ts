import { Worker } from 'node:worker_threads'
import { loadSqlite } from '../database/database'
import { RecordsError } from '../database/faults'
import type { OperationName, Store } from './operations'
import type { Opening, Request, Response } from './serve'

export interface RecordsPlace {
  dataDir: string
  /** The host's worker script, which calls `serveOperations` with the SQL of every layer. */
  workerPath: string
}

/** A call that changed the database, and the edition that it left. */
export interface Change {
  name: OperationName
  args: unknown[]
  edition: number
}

/**
 * One connection, in a worker of its own. libsql keeps a file open for as long as any statement
 * awaits collection, so only the end of the worker is sure to let go of it.
 */
export interface Thread extends Store {
  mode: Opening['mode']
  /** Ends the worker, once it has answered the calls already made. */
  close(): Promise<void>
}

export async function openThread(
  workerPath: string,
  opening: Opening,
  onChange?: (change: Change) => void,
): Promise<Thread> {
  // Loaded on the main thread too, or Windows unloads the module with its last worker while libsql's threads
  // still run.
  loadSqlite()
  const worker = new Worker(workerPath, { workerData: opening })
  const waiting: ((response: Response) => void)[] = []
  let ending = 'the records are closed'
  let hasEnded = false
  worker.on('message', (response: Response) => waiting.shift()?.(response))
  worker.on('error', (error) => (ending = String(error)))
  const ended = new Promise<void>((resolve) => {
    worker.once('exit', () => {
      hasEnded = true
      for (const answer of waiting.splice(0)) answer({ fault: 'disk', message: ending })
      resolve()
    })
  })

  async function ask(request?: Exclude<Request, 'close'>): Promise<unknown> {
    if (hasEnded) throw new RecordsError('disk', ending)
    if (request) worker.postMessage(request)
    const response = await new Promise<Response>((resolve) => waiting.push(resolve))
    if ('fault' in response) throw new RecordsError(response.fault, response.message)
    if (request && response.newEdition !== undefined)
      onChange?.({ ...request, edition: response.newEdition })
    return response.result
  }

  try {
    await ask()
  } catch (error) {
    await ended
    throw error
  }
  return {
    mode: opening.mode,
    call: (name, ...args) => ask({ name, args }) as never,
    close() {
      worker.postMessage('close' satisfies Request)
      return ended
    },
  }
}
