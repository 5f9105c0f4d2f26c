import { closeSync, constants, openSync, readFileSync, writeSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { Database } from './database'

// A database's edition rises with every change, so of two copies the one with the lower edition is behind.
// SQLite cannot tell that itself: it takes a damaged log for one that ends there.

/** Answers and reactions change only with their turn or their pupil. */
const COUNTED_TABLES = ['settings', 'classes', 'pupils', 'lessons', 'turns']
/** The first release kept no edition. The number of ids that it has given out stands in. */
const EDITION = `SELECT CAST(coalesce((SELECT value FROM settings WHERE key = 'edition'),
  (SELECT total(seq) FROM sqlite_sequence)) AS INTEGER) AS edition`

export function editionOf(db: Database): number {
  return db.all<{ edition: number }>(EDITION)[0]?.edition ?? 0
}

/** Makes each change on this connection raise the edition, in the same transaction. */
export function countChanges(db: Database): void {
  db.exec(`INSERT OR IGNORE INTO settings (key, value) SELECT 'edition', edition FROM (${EDITION})`)
  for (const table of COUNTED_TABLES) {
    // A setting is replaced, which is an insert. The edition's own update must not count.
    for (const change of table === 'settings' ? ['INSERT'] : ['INSERT', 'UPDATE', 'DELETE']) {
      db.exec(`CREATE TEMP TRIGGER count_${change}_${table} AFTER ${change} ON main.${table}
        BEGIN UPDATE settings SET value = CAST(value AS INTEGER) + 1 WHERE key = 'edition'; END`)
    }
  }
}

/** For an older copy that is put in place on purpose, and must not be taken for one that has fallen behind. */
export function raiseEdition(db: Database, above: number): void {
  const sql = "UPDATE settings SET value = CAST(? AS INTEGER) WHERE key = 'edition'"
  db.run(sql, Math.max(editionOf(db), above) + 1)
}

/** Changes neither the file nor its log. Null where it cannot be read. */
export function editionIn(path: string): number | null {
  // Attached, since only DETACH lets go of a file at once. Its tables are then found by their plain names.
  const reader = new Database(':memory:')
  try {
    reader.exec('PRAGMA busy_timeout = 300')
    reader.run('ATTACH ? AS copy', `${pathToFileURL(path).href}?mode=ro`)
    try {
      return editionOf(reader)
    } finally {
      reader.exec('DETACH copy')
    }
  } catch {
    return null
  } finally {
    reader.close()
  }
}

/** The latest change that is known to have reached the disk. It is kept beside the database. */
export interface Receipt {
  edition: number
  savedAt: number
}

export const RECEIPT_SUFFIX = '-receipt'
const RECEIPT_LINE_BYTES = 40

/** Written after the commit and never synced: a receipt that is late or missing raises no false alarm. */
export function writeReceipt(path: string, { edition, savedAt }: Receipt): void {
  const line = `${edition} ${savedAt}`.padEnd(RECEIPT_LINE_BYTES - 1)
  try {
    const file = openSync(path + RECEIPT_SUFFIX, constants.O_WRONLY | constants.O_CREAT)
    try {
      // Twice, so that damage to the receipt itself shows.
      writeSync(file, `${line}\n${line}\n`)
    } finally {
      closeSync(file)
    }
  } catch {
    // The change itself is saved.
  }
}

export function readReceipt(path: string): Receipt | null {
  try {
    const text = readFileSync(path + RECEIPT_SUFFIX, 'latin1')
    const [, edition, savedAt] = /^(\d+) (\d+) *\n\1 \2 *\n/.exec(text) ?? []
    return edition ? { edition: Number(edition), savedAt: Number(savedAt) } : null
  } catch {
    return null
  }
}
