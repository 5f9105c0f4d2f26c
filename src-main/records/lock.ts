import { mkdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { Database } from './database'
import { asRecordsError, RecordsError } from './faults'

/**
 * Claims the folder for one console, and returns the undo. The claim is the operating system's
 * lock on an empty file, taken through SQLite, so it ends with the process however that ends.
 */
export function lockFolder(dataDir: string): () => void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  const path = join(dataDir, 'console.lock')
  const lock = new Database(path)
  try {
    lock.exec('PRAGMA busy_timeout = 300; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return () => lock.close()
  } catch (error) {
    lock.close()
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY') {
      throw new RecordsError(
        'in-use',
        `Another console is already running on ${dataDir}. Close it, or give this one a folder of its own with --data-dir=DIR.`,
      )
    }
    if (asRecordsError(error).fault !== 'damaged') throw error
    truncateSync(path)
    return lockFolder(dataDir)
  }
}
