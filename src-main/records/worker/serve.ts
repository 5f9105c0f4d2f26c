import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { parentPort, workerData } from 'node:worker_threads'
import pLimit from 'p-limit'
import { Database } from '../database/database'
import { editionOf, writeReceipt } from '../database/edition'
import { asRecordsError, type Fault } from '../database/faults'
import { openDatabase } from '../database/open-database'
import { versionOf } from '../database/soundness'
import type { OperationName, Operations } from './operations'

/** `blank` is an empty database that takes no writes: a stand-in where there is no file. */
export interface Opening {
  mode: 'write' | 'read' | 'blank'
  path: string
}
export type Request = { name: OperationName; args: unknown[] } | 'close'
/** The worker sends one response when it has opened the database, then one for each request, in order. */
export type Response = { result: unknown; newEdition?: number } | { fault: Fault; message: string }

/** `Store.call` has checked each request's arguments against its operation. */
type Untyped = Record<OperationName, (db: Database, ...args: unknown[]) => unknown>

function open({ mode, path }: Opening): Database {
  if (mode === 'write') return openDatabase(path)
  if (mode === 'blank') {
    const blank = openDatabase(':memory:')
    blank.exec('PRAGMA query_only = ON')
    return blank
  }
  try {
    return openToRead(path, 'mode=ro')
  } catch (error) {
    if (asRecordsError(error).fault !== 'disk') throw error
    // On a read-only disk, SQLite cannot make the index file that it shares between readers.
    if (!existsSync(`${path}-wal`)) return openToRead(path, 'immutable=1')
    // That would ignore the log. A sole reader keeps the index in memory, but must then take no locks.
    const vfs = process.platform === 'win32' ? 'win32-none' : 'unix-none'
    return openToRead(path, `mode=ro&vfs=${vfs}`, 'EXCLUSIVE')
  }
}

function openToRead(path: string, query: string, locking = 'NORMAL'): Database {
  const db = new Database(`${pathToFileURL(path).href}?${query}`)
  db.exec(`PRAGMA locking_mode = ${locking}`)
  versionOf(db)
  return db
}

async function respond(work: () => Response | Promise<Response>): Promise<void> {
  try {
    parentPort?.postMessage(await work())
  } catch (error) {
    const { fault, message } = asRecordsError(error)
    parentPort?.postMessage({ fault, message } satisfies Response)
  }
}

function serve(opening: Opening, operations: Operations): void {
  const db = open(opening)
  const changes = () => db.all<{ rows: number }>('SELECT total_changes() AS rows')[0]?.rows
  async function answer(request: Request): Promise<void> {
    if (request === 'close') {
      db.close()
      parentPort?.close()
      return
    }
    await respond(async () => {
      const before = changes()
      const result = await (operations as Untyped)[request.name](db, ...request.args)
      if (changes() === before) return { result }
      const edition = editionOf(db)
      writeReceipt(opening.path, { edition, savedAt: Date.now() })
      return { result, newEdition: edition }
    })
  }
  // An operation may wait for something, and the answers must still go out in order.
  const queue = pLimit(1)
  parentPort?.on('message', (request: Request) => void queue(() => answer(request)))
}

/** The worker's main function. It opens the database that `workerData` names, and answers requests. */
export function serveOperations(operations: Operations): void {
  void respond(() => {
    serve(workerData as Opening, operations)
    return { result: null }
  })
}
