import type { Database } from '../database/database'

export const settingOperations = {
  getSetting(db: Database, key: string): unknown {
    const [row] = db.all<{ value: string }>('SELECT value FROM settings WHERE key = ?', key)
    return row && JSON.parse(row.value)
  },

  /** Stores a setting only if none is stored under that key. */
  addSetting(db: Database, key: string, value: unknown): void {
    const stored = settingOperations.getSetting(db, key)
    settingOperations.setSetting(db, key, stored ?? value)
  },

  setSetting(db: Database, key: string, value: unknown): void {
    db.run('REPLACE INTO settings (key, value) VALUES (?, ?)', key, JSON.stringify(value ?? null))
  },
}
