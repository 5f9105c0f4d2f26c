import { mkdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { Database } from './database'
import { asRecordsError, RecordsError } from './faults'

/**
 * Claims the folder for one console, and returns the release. The claim is the operating system's
 * lock on an empty file, taken through SQLite, so it ends with the process however that ends.
 */
export function lockFolder(dataDir: string): () => void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 })
  const path = join(dataDir, 'console.lock')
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
    lock.exec('PRAGMA busy_timeout = 300')
    lock.run('ATTACH ? AS folder', path)
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return unlock
  } catch (error) {
    unlock()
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
