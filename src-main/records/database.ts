import Libsql from 'libsql'

export type Value = string | number | null

/** A connection to SQLite. Values always go in as parameters, never as part of the SQL. */
export class Database {
  readonly #connection: Libsql.Database
  readonly #statements = new Map<string, Libsql.Statement>()

  constructor(path: string) {
    this.#connection = new Libsql(path)
    this.exec('PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 5000')
  }

  exec(sql: string): void {
    this.#connection.exec(sql)
  }

  /** Gives the id of the row that it inserted, and the number that it changed. */
  run(sql: string, ...values: Value[]): { id: number; changes: number } {
    const { lastInsertRowid, changes } = this.#prepared(sql).run(values)
    return { id: Number(lastInsertRowid), changes }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values) as Row[]
  }

  /** All of the work, or none of it. */
  transaction<Result>(work: () => Result): Result {
    this.exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.exec('COMMIT')
      return result
    } catch (error) {
      // A full disk rolls back by itself.
      if (this.#connection.inTransaction) this.exec('ROLLBACK')
      throw error
    }
  }

  close(): void {
    this.#statements.clear()
    this.#connection.close()
  }

  #prepared(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }
}
