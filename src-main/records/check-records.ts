import { existsSync } from 'node:fs'
import { Backups } from './backups'
import { loadSqlite } from './database'
import { databaseIn } from './database-file'
import { asRecordsError } from './faults'
import { readStore } from './open-store'

/** For `doctor`: reads every page, and mends nothing. */
export async function checkRecords(dataDir: string): Promise<{ isSound: boolean; text: string }> {
  const path = databaseIn(dataDir)
  const latest = await new Backups(dataDir).latestTime().catch(() => null)
  const backup = latest ? `Latest automatic backup: ${latest}.` : 'There is no automatic backup.'
  try {
    loadSqlite()
    if (!latest && !existsSync(path)) return { isSound: true, text: 'none yet.' }
    const store = await readStore(dataDir)
    await store.call('checkSoundness').finally(() => store.close())
    return { isSound: true, text: `${path} is sound. ${backup}` }
  } catch (error) {
    const { fault, message } = asRecordsError(error)
    if (fault === 'newer' || fault === 'no-sqlite') return { isSound: false, text: message }
    const text =
      fault === 'damaged'
        ? `${path} is damaged (${message}). The console sets it aside when it meets the damage, and goes on from a backup. ${backup}`
        : `${path} cannot be read (${message}). Give your account the right to read and write it.`
    return { isSound: false, text }
  }
}
