import { createRequire } from 'node:module'
import type Libsql from 'libsql'
import { RecordsError } from './faults'

export type Value = string | number | null

/** libsql has no binary for Windows on Arm, and its x64 one needs a library that Windows lacks. */
export function cureForSqlite({ platform, arch }: { platform: string; arch: string }): string {
  if (platform !== 'win32') {
    return 'Install Breadboard Arcade again; in a clone, delete node_modules and run npm start.'
  }
  return arch === 'x64'
    ? "Install Microsoft's Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe"
    : 'Use the Windows installer or the x64 build of Node: Windows on Arm runs both.'
}

/** Loaded on first use, so that a computer that cannot load it can still play. */
export function loadSqlite(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Libsql
  } catch (error) {
    const { code = String(error) } = error as NodeJS.ErrnoException
    const cure = cureForSqlite(process)
    throw new RecordsError('no-sqlite', `SQLite cannot be loaded (${code}). ${cure}`)
  }
}

/**
 * libsql closes a connection twice, and so reads freed memory, unless a statement outlives it
 * (tursodatabase/libsql#2251). On Windows that can crash. So each has a statement from the start,
 * and none is left to the garbage collector, which takes the two in any order.
 */
const unclosed = new Set<Database>()
const closeAll = (): void => unclosed.forEach((db) => db.close())

/** libsql ends the whole process at text that is not UTF-8, which one flipped bit can make of a name. */
function withTextAsBytes(query: string, names: string[]): string {
  const columns = names.map(
    (name, at) =>
      `iif(typeof(c${at}) = 'text', CAST(c${at} AS BLOB), c${at}) AS "${name.replaceAll('"', '""')}"`,
  )
  return `WITH found(${names.map((_, at) => `c${at}`).join()}) AS MATERIALIZED (${query}
    ) SELECT ${columns.join()} FROM found`
}

/** A connection to SQLite. Values always go in as parameters, never as part of the SQL. */
export class Database {
  readonly #connection: Libsql.Database
  readonly #statements = new Map<string, Libsql.Statement>()

  constructor(path: string) {
    const Connection = loadSqlite()
    this.#connection = new Connection(path)
    this.#prepared('SELECT 1')
    if (unclosed.size === 0) process.once('exit', closeAll)
    unclosed.add(this)
    this.exec('PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 5000')
  }

  get isOpen(): boolean {
    return unclosed.has(this)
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
    if (!/^\s*(SELECT|WITH)\b/.test(sql)) return this.#prepared(sql).all(values) as Row[]
    const names = this.#prepared(sql)
      .columns()
      .map(({ name }) => name)
    const rows = this.#prepared(withTextAsBytes(sql, names)).all(values) as Record<
      string,
      unknown
    >[]
    for (const row of rows) {
      for (const name in row) {
        const value = row[name]
        if (typeof value === 'object' && value)
          row[name] = Buffer.from(value as ArrayBuffer).toString()
      }
    }
    return rows as Row[]
  }

  /** Runs the work in a transaction, which is rolled back if it throws. */
  transaction<Result>(work: () => Result): Result {
    this.exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.exec('COMMIT')
      return result
    } catch (error) {
      this.rollBack()
      throw error
    }
  }

  /** There may be nothing to undo: a full disk rolls back by itself. */
  rollBack(): void {
    if (this.#connection.inTransaction) this.exec('ROLLBACK')
  }

  close(): void {
    unclosed.delete(this)
    if (unclosed.size === 0) process.off('exit', closeAll)
    this.#connection.close()
    this.#statements.clear()
  }

  #prepared(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }
}
