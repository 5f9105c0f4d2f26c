import first from './001-first.sql?raw'

/** Each takes the database from the version before to its own. A released one never changes. */
export const MIGRATIONS: readonly string[] = [first]
