import type { Database } from './database'
import { RecordsError } from './faults'

function emptyLog(db: Database): void {
  const [log] = db.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')
  if (log?.busy) throw new RecordsError('disk', 'another program is reading the records')
}

export const upkeepOperations = {
  /** Clears the database and its log of the text that was erased. */
  scrub(db: Database): void {
    // The log is emptied first too, since that works even on a disk that is too full for VACUUM.
    emptyLog(db)
    db.exec('VACUUM')
    emptyLog(db)
  },

  /** Reads the whole file, so it belongs on a thread of its own. So does `copyInto`. */
  checkSoundness(db: Database): void {
    const [row] = db.all<{ quick_check: string }>('PRAGMA quick_check(1)')
    if (row?.quick_check !== 'ok') throw new RecordsError('damaged', 'some pages are unreadable')
  },

  copyInto(db: Database, path: string): void {
    db.run('VACUUM INTO ?', path)
  },

  countRecords(db: Database): { classes: number; pupils: number; turns: number } {
    const count = (table: string) =>
      db.all<{ rows: number }>(`SELECT count(*) AS rows FROM ${table}`)[0]?.rows ?? 0
    return { classes: count('classes'), pupils: count('pupils'), turns: count('turns') }
  },
}
