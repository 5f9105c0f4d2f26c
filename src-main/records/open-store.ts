import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { Backups } from './backups'
import { databaseIn } from './database-file'
import { asRecordsError, RecordsError } from './faults'
import { openRecords } from './open-records'
import type { Store } from './operations'
import { openThread, type Thread } from './thread'

export interface OpenStore extends Store {
  close(): Promise<void>
}

/** For a subcommand: it works beside a running console, which sees its changes. */
export async function openStore(dataDir: string, log = console.error): Promise<OpenStore> {
  const path = databaseIn(dataDir)
  const backups = new Backups(dataDir)
  let isChanged = false
  const thread = await mending(dataDir, log, async () => {
    await mkdir(dataDir, { recursive: true, mode: 0o700 })
    await backups.checkDatabase()
    return openThread({ mode: 'write', path }, () => (isChanged = true))
  })
  return {
    call: (name, ...args) => thread.call(name, ...args),
    async close() {
      // The change itself is safe, and a console backs it up with its own next one.
      if (isChanged) await backups.make().catch(() => undefined)
      await thread.close()
    },
  }
}

/** Changes no record and creates no database: where there is none, it reads as empty. */
export async function readStore(dataDir: string): Promise<Thread> {
  const path = databaseIn(dataDir)
  await new Backups(dataDir).checkDatabase()
  return openThread({ mode: existsSync(path) ? 'read' : 'blank', path })
}

/** Opens it, and where it is damaged first recovers it as a console would. */
export async function mending(
  dataDir: string,
  log: (line: string) => void,
  open: () => Promise<Thread>,
): Promise<Thread> {
  try {
    return await open().catch(async (error: unknown) => {
      if (asRecordsError(error).fault !== 'damaged') throw error
      await (await openRecords({ dataDir, log })).close()
      return open()
    })
  } catch (error) {
    const { fault, message } = asRecordsError(error)
    if (fault === 'newer' || fault === 'in-use' || fault === 'no-sqlite') throw error
    throw new RecordsError(
      fault,
      `The records in ${dataDir} cannot be used (${message}). Run "doctor" to see how to mend that.`,
    )
  }
}
