import { Database } from './database'
import { countChanges } from './edition'
import { newerVersion } from './faults'
import { MIGRATIONS } from './migrations'
import { checkSchema, versionOf } from './soundness'

/** "BArc", in the file's header: it tells our backups from any other SQLite file. */
export const APPLICATION_ID = 0x42417263

/** Creates it or brings it up to date. The path may be `:memory:`. */
export function openDatabase(path: string): Database {
  const db = new Database(path)
  const found = versionOf(db)
  if (found > MIGRATIONS.length) throw newerVersion(path)
  db.exec('BEGIN')
  checkSchema(db)
  db.exec('COMMIT')
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON')
  // This writes even with nothing to migrate, so that a disk that cannot be written to is noticed at the
  // start.
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(versionOf(db))) db.exec(migration)
    db.exec(`PRAGMA user_version = ${MIGRATIONS.length}; PRAGMA application_id = ${APPLICATION_ID}`)
    countChanges(db)
  })
  // Copies the new version from the log into the file's header, where an older app reads it without opening
  // the database.
  if (found < MIGRATIONS.length) db.exec('PRAGMA wal_checkpoint(TRUNCATE)')
  return db
}
