import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { Backups } from './backups/backups'
import { loadSqlite } from './database/database'
import { databaseIn } from './database/database-file'
import { asRecordsError, RecordsError } from './database/faults'
import { openRecords } from './open-records'
import type { Store } from './worker/operations'
import { openThread, type RecordsPlace, type Thread } from './worker/thread'

export interface OpenStore extends Store {
  close(): Promise<void>
}

/** For a subcommand: it works beside a running console, which sees its changes. */
export async function openStore(place: RecordsPlace, log = console.error): Promise<OpenStore> {
  const path = databaseIn(place.dataDir)
  const backups = new Backups(place)
  let isChanged = false
  const thread = await mending(place, log, async () => {
    await mkdir(place.dataDir, { recursive: true, mode: 0o700 })
    await backups.checkDatabase()
    return openThread(place.workerPath, { mode: 'write', path }, () => (isChanged = true))
  })
  return {
    call: (name, ...args) => thread.call(name, ...args),
    async close() {
      // A failed backup is ignored: the change is already saved, and a console's next backup will include it.
      if (isChanged) await backups.make().catch(() => undefined)
      await thread.close()
    },
  }
}

/** Changes no record and creates no database: where there is none, it reads as empty. */
export async function readStore(place: RecordsPlace): Promise<Thread> {
  const path = databaseIn(place.dataDir)
  await new Backups(place).checkDatabase()
  return openThread(place.workerPath, { mode: existsSync(path) ? 'read' : 'blank', path })
}

/** Opens it, and where it is damaged first recovers it as a console would. */
export async function mending(
  place: RecordsPlace,
  log: (line: string) => void,
  open: () => Promise<Thread>,
): Promise<Thread> {
  try {
    return await open().catch(async (error: unknown) => {
      if (asRecordsError(error).fault !== 'damaged') throw error
      await (await openRecords({ ...place, log })).close()
      return open()
    })
  } catch (error) {
    const { fault, message } = asRecordsError(error)
    if (fault === 'newer' || fault === 'in-use' || fault === 'no-sqlite') throw error
    throw new RecordsError(
      fault,
      `The records in ${place.dataDir} cannot be used (${message}). Run "doctor" to see how to mend that.`,
    )
  }
}

/** For `doctor`: reads every page, and mends nothing. */
export async function checkRecords(
  place: RecordsPlace,
): Promise<{ isSound: boolean; text: string }> {
  const path = databaseIn(place.dataDir)
  const latest = await new Backups(place).latestTime().catch(() => null)
  const backup = latest ? `Latest automatic backup: ${latest}.` : 'There is no automatic backup.'
  try {
    loadSqlite()
    if (!latest && !existsSync(path)) return { isSound: true, text: 'none yet.' }
    const store = await readStore(place)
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
