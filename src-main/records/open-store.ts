import { existsSync } from 'node:fs'
import { Backups } from './backups/backups'
import { LossNotice } from './backups/loss-notice'
import { Recovery } from './backups/recovery'
import { loadSqlite } from './database/database'
import { databaseIn } from './database/database-file'
import { asRecordsError, needsRecovery, RecordsError, type Fault } from './database/faults'
import { lockDatabaseFile } from './database/lock'
import { refusal } from '../protocol/refusals'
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
  let unlock = (): void => undefined
  const thread = await mending(place, log, async () => {
    unlock = await lockDatabaseFile(place.dataDir)
    try {
      await new Recovery(place.dataDir, backups).checkDatabase()
      return await openThread(place.workerPath, { mode: 'write', path }, () => (isChanged = true))
    } catch (error) {
      unlock()
      throw error
    }
  })
  return {
    call: (name, ...args) => thread.call(name, ...args).catch(explain),
    async close() {
      // A failed backup is ignored: the change is already saved, and a console's next backup will include it.
      if (isChanged) await backups.make().catch(() => undefined)
      await thread.close()
      unlock()
    },
  }
}

function explain(error: unknown): never {
  const { fault, message: cause } = asRecordsError(error)
  if (fault === 'disk') throw new RecordsError(fault, refusal('not-saved', { cause }).reason)
  throw new RecordsError(fault, `Nothing was saved (${cause}). Run "doctor".`)
}

/** Changes no record and creates no database: where there is none, it reads as empty. */
export async function readStore(place: RecordsPlace): Promise<Thread> {
  const path = databaseIn(place.dataDir)
  await new Recovery(place.dataDir, new Backups(place)).checkDatabase()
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
      if (!needsRecovery(error)) throw error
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
    const store = await readStore(place)
    await store.call('checkSoundness').finally(() => store.close())
    if (store.mode === 'blank') return { isSound: true, text: 'none yet.' }
    const loss = await new LossNotice(place.dataDir).read()
    if (loss) {
      const cure = "Then dismiss this message on the console's screen."
      return { isSound: false, text: `${loss.message} ${cure} ${backup}` }
    }
    return { isSound: true, text: `${path} is sound. ${backup}` }
  } catch (error) {
    const { fault, message } = asRecordsError(error)
    if (fault === 'newer' || fault === 'no-sqlite') return { isSound: false, text: message }
    const cures: Partial<Record<Fault, string>> = {
      damaged: 'The console sets it aside when it meets the damage, and goes on from a backup.',
      behind: 'At its next start the console goes on from the best copy, and says what is lost.',
      garbled: 'The console replaces that value when it meets it, and keeps all the rest.',
    }
    const text = cures[fault]
      ? `${path} is damaged (${message}). ${cures[fault]} ${backup}`
      : `${path} cannot be read (${message}). Give your account the right to read and write it.`
    return { isSound: false, text }
  }
}
