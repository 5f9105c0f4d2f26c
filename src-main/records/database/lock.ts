import { mkdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Database } from './database'
import { asRecordsError, RecordsError } from './faults'

const CONSOLE_PATIENCE_MS = 300
const FILE_TRIES = 600
const FILE_AGAIN_MS = 100

/** Claims the folder for one console, and returns the release. */
export function lockFolder(dataDir: string): () => void {
  const unlock = tryLock(dataDir, 'console.lock', CONSOLE_PATIENCE_MS)
  if (unlock) return unlock
  throw new RecordsError(
    'in-use',
    `Another console is already running on ${dataDir}. Close it, or give this one a folder of its own with --data-dir=DIR.`,
  )
}

/**
 * Held by a console while it replaces the database, and by a subcommand while it writes: what is
 * written to a file that is being replaced is lost. Waits its turn, and gives the release.
 */
export async function lockDatabaseFile(dataDir: string): Promise<() => void> {
  for (let tries = 0; tries < FILE_TRIES; tries++) {
    const unlock = tryLock(dataDir, 'replacing.lock', 0)
    if (unlock) return unlock
    await sleep(FILE_AGAIN_MS)
  }
  throw new RecordsError('disk', 'another program is using the records')
}

/**
 * The operating system's lock on an empty file, taken through SQLite, so it ends with the process
 * however that ends. Null where it is taken.
 */
function tryLock(dataDir: string, name: string, patienceMs: number): (() => void) | null {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  const path = join(dataDir, name)
  // The file is attached rather than opened: DETACH releases it at once, whereas libsql's close does so only
  // later.
  const lock = new Database(':memory:')
  const unlock = (): void => {
    if (!lock.isOpen) return
    lock.rollBack()
    if (lock.all('PRAGMA database_list').length > 1) lock.exec('DETACH folder')
    lock.close()
  }
  try {
    lock.exec(`PRAGMA busy_timeout = ${patienceMs}`)
    lock.run('ATTACH ? AS folder', path)
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return unlock
  } catch (error) {
    unlock()
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY') return null
    if (asRecordsError(error).fault !== 'damaged') throw error
    truncateSync(path)
    return tryLock(dataDir, name, patienceMs)
  }
}
