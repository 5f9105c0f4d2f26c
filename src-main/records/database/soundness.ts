import { pathToFileURL } from 'node:url'
import { Database } from './database'
import { RecordsError } from './faults'
import { MIGRATIONS } from './migrations'

/** About 30 MB. Comparing every index with its table takes too long beyond that, once a minute. */
const MOST_PAGES_CROSS_CHECKED = 7500

/** Each column of JSON, with its table's key, and what stands in for a value that is lost. */
const JSON_COLUMNS = [
  { table: 'settings', column: 'value', key: 'key', blank: 'null' },
  { table: 'turns', column: 'options', key: 'uid', blank: '{}' },
  { table: 'turns', column: 'detail', key: 'uid', blank: '{}' },
  { table: 'turns', column: 'score_table', key: 'uid', blank: null },
  // No key: an older state would open the lesson again. Its turns and voids are stored apart from it.
  { table: 'lessons', column: 'state', key: null, blank: '{"stage":"closed"}' },
]
const garbled = (column: string) => `${column} IS NOT NULL AND NOT json_valid(${column})`

export function versionOf(db: Database): number {
  return db.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0
}

/** The columns of each table, and the names of the indexes and views. */
function shapeOf(db: Database): Map<string, string | null> {
  const parts = db.all<{ name: string; columns: string | null }>(
    `SELECT name, iif(type = 'table',
       (SELECT group_concat(name) FROM pragma_table_info(part.name)), NULL) AS columns
     FROM sqlite_schema AS part`,
  )
  return new Map(parts.map(({ name, columns }) => [name, columns]))
}

/** Throws unless the database has all that the migrations up to its version make. */
export function checkSchema(db: Database): void {
  const [version, found] = [versionOf(db), shapeOf(db)]
  if (version < 1 && found.size > 0) throw new RecordsError('damaged', 'its version is unreadable')
  const model = new Database(':memory:')
  try {
    for (const migration of MIGRATIONS.slice(0, version)) model.exec(migration)
    for (const [name, columns] of shapeOf(model)) {
      if (found.get(name) !== columns)
        throw new RecordsError('damaged', `its part "${name}" is missing or altered`)
    }
  } finally {
    model.close()
  }
}

export const soundnessOperations = {
  /** Reads the whole file, so it belongs on a thread of its own. */
  checkSoundness(db: Database): void {
    const [size] = db.all<{ page_count: number }>('PRAGMA page_count')
    const isSmall = (size?.page_count ?? 0) <= MOST_PAGES_CROSS_CHECKED
    const check = isSmall ? 'integrity_check' : 'quick_check'
    if (db.all(`SELECT 1 FROM pragma_${check}(1) WHERE ${check} = 'ok'`).length === 0)
      throw new RecordsError('damaged', 'some pages are unreadable')
    checkSchema(db)
    for (const { table, column } of JSON_COLUMNS) {
      if (db.all(`SELECT 1 FROM ${table} WHERE ${garbled(column)} LIMIT 1`).length > 0)
        throw new RecordsError('garbled', `one of its ${table} is unreadable`)
    }
  },

  /** Replaces each unreadable value with the backup's, or else a blank. Gives the tables that had one. */
  mendValues(db: Database, backupPath: string | null): string[] {
    db.run('ATTACH ? AS copy', backupPath ? `${pathToFileURL(backupPath).href}?mode=ro` : '')
    try {
      const mended = JSON_COLUMNS.filter(({ table, column, key, blank }) => {
        const kept = `SELECT ${column} FROM copy.${table} AS old
          WHERE old.${key} = ${table}.${key} AND json_valid(old.${column})`
        const value = backupPath && key ? `coalesce((${kept}), ?)` : '?'
        const sql = `UPDATE main.${table} SET ${column} = ${value} WHERE ${garbled(column)}`
        return db.run(sql, blank).changes > 0
      })
      return [...new Set(mended.map(({ table }) => table))]
    } finally {
      db.exec('DETACH copy')
    }
  },
}
