import { closeSync, constants, openSync, readFileSync, writeSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { Database } from './database'

// A database's edition rises with every change, so of two copies the one with the lower edition is behind.
// SQLite cannot tell that itself: it takes a damaged log for one that ends there.

/** Answers and reactions change only with their turn or their pupil. */
const COUNTED_TABLES = ['settings', 'classes', 'pupils', 'lessons', 'turns']
/** The edition is stored twice, since one flipped bit could otherwise put an older copy ahead. */
const KEYS = ['edition', 'edition-again']
const IS_EDITION = `key IN ('${KEYS.join("', '")}')`
/** The first release kept no edition. The number of ids that it has given out stands in, also read in two ways. */
const ID_COUNTS = `SELECT total(seq) AS edition FROM sqlite_sequence UNION ALL
  SELECT coalesce((SELECT max(id) FROM classes), 0) + coalesce((SELECT max(id) FROM pupils), 0)
    + coalesce((SELECT max(id) FROM turns), 0)`

/** A backup counts at `least` and the database at `most`, so that damage to either never sets a sound database aside. */
export interface Edition {
  least: number
  most: number
  /** From the first release, where a restore lowered it. */
  isStandIn: boolean
}

function readEdition(db: Database): Edition {
  const read = (sql: string) => db.all<{ edition: number }>(sql).map(({ edition }) => edition)
  const stored = read(`SELECT CAST(value AS INTEGER) AS edition FROM settings WHERE ${IS_EDITION}`)
  const isStandIn = stored.length === 0
  const readings = isStandIn ? read(ID_COUNTS) : stored
  return { least: Math.min(...readings), most: Math.max(...readings), isStandIn }
}

export const editionOf = (db: Database): number => readEdition(db).most

/** Makes each change on this connection raise the edition, in the same transaction. */
export function countChanges(db: Database): void {
  const edition = String(editionOf(db))
  for (const key of KEYS)
    db.run('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)', key, edition)
  for (const table of COUNTED_TABLES) {
    // A setting is replaced, which is an insert. The edition's own update must not count.
    for (const change of table === 'settings' ? ['INSERT'] : ['INSERT', 'UPDATE', 'DELETE']) {
      db.exec(`CREATE TEMP TRIGGER count_${change}_${table} AFTER ${change} ON main.${table}
        BEGIN UPDATE settings SET value = CAST(value AS INTEGER) + 1 WHERE ${IS_EDITION}; END`)
    }
  }
}

/** For an older copy that is put in place on purpose, and must not be taken for one that has fallen behind. */
export function raiseEdition(db: Database, above: number): void {
  const sql = `UPDATE settings SET value = CAST(? AS INTEGER) WHERE ${IS_EDITION}`
  db.run(sql, Math.max(editionOf(db), above) + 1)
}

/** Changes neither the file nor its log. Null where it cannot be read. */
export function editionIn(path: string): Edition | null {
  // Attached, since only DETACH lets go of a file at once. Its tables are then found by their plain names.
  const reader = new Database(':memory:')
  try {
    reader.exec('PRAGMA busy_timeout = 300')
    reader.run('ATTACH ? AS copy', `${pathToFileURL(path).href}?mode=ro`)
    try {
      return readEdition(reader)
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
