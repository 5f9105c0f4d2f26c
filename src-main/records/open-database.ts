import { Database } from './database'
import { MIGRATIONS } from './migrations'

/** Creates it or brings it up to date. The path may be `:memory:`. */
export function openDatabase(path: string): Database {
  const db = new Database(path)
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON')
  db.transaction(() => {
    const version = db.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version
    for (const migration of MIGRATIONS.slice(version)) db.exec(migration)
    db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`)
  })
  return db
}
