import { openDatabase } from '../../src-main/records/database/open-database'
import { runOperation } from '../../src-main/records/worker/operations'

/** Real SQLite without the worker. It serves as a `Store`, the arcade's `Records` and the settings. */
export function testStore(path = ':memory:') {
  const db = openDatabase(path)
  const call = async (name, ...args) =>
    structuredClone(await runOperation(db, name, structuredClone(args)))
  return {
    db,
    call,
    saveTurn: (turn) => call('saveTurn', turn, Date.now()),
    get: (key) => call('getSetting', key),
    set: (key, value) => call('setSetting', key, value),
  }
}
