import { open, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { RECEIPT_SUFFIX } from './edition'
import { newerVersion, RecordsError } from './faults'
import { MIGRATIONS } from './migrations'

// https://sqlite.org/fileformat.html#the_database_header
const HEADER_BYTES = 100
const MAGIC = 'SQLite format 3\0'
const VERSION_OFFSET = 60
const APPLICATION_ID_OFFSET = 68
const SMALLEST_PAGE_BYTES = 512

const MOVE_TRIES = 10
const MOVE_AGAIN_MS = 100

export const databaseIn = (dataDir: string): string => join(dataDir, 'arcade.db')

/** Null where there is no such file. */
export function sizeOf(path: string): Promise<number | null> {
  return stat(path).then(
    ({ size }) => size,
    () => null,
  )
}

/**
 * Refuses a plainly damaged or newer file without SQLite, which would take an empty one for new.
 * Never call it on a file that this process has open: closing a file drops all its POSIX locks.
 */
export async function readHeader(path: string, what = path): Promise<{ applicationId: number }> {
  const header = Buffer.alloc(HEADER_BYTES)
  const file = await open(path)
  await file.read(header, 0, HEADER_BYTES, 0).finally(() => file.close())
  const size = (await sizeOf(path)) ?? 0
  if (size === 0) throw new RecordsError('damaged', 'the file is empty')
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) {
    throw new RecordsError('damaged', 'the file is not a database')
  }
  if (header.readInt32BE(VERSION_OFFSET) > MIGRATIONS.length) throw newerVersion(what)
  const pageBytes = Math.max(header.readUInt16BE(MAGIC.length), SMALLEST_PAGE_BYTES)
  if (size % pageBytes !== 0) throw new RecordsError('damaged', 'the file is cut short')
  return { applicationId: header.readInt32BE(APPLICATION_ID_OFFSET) }
}

export async function removeDatabase(path: string): Promise<void> {
  for (const suffix of ['', '-wal', '-shm', '-journal', RECEIPT_SUFFIX])
    await rm(path + suffix, { force: true })
}

/** Makes a folder's list of files survive a power cut. Windows cannot sync a folder, so a failure is ignored. */
export async function syncFolder(path: string): Promise<void> {
  await open(path)
    .then((folder) => folder.sync().finally(() => folder.close()))
    .catch(() => undefined)
}

/** Replaces a closed database with a finished draft. If the process is killed, one of the two is left whole. */
export async function putInPlace(draft: string, path: string): Promise<void> {
  const file = await open(draft, 'r+')
  await file.sync().finally(() => file.close())
  for (const suffix of ['-wal', '-shm']) await rm(path + suffix, { force: true })
  await move(draft, path)
}

/** Renames with retries: Windows refuses while another program, such as a virus scanner, has the file open. */
export async function move(from: string, to: string, triesLeft = MOVE_TRIES): Promise<void> {
  await rename(from, to).catch(async (error: unknown) => {
    const { code } = error as NodeJS.ErrnoException
    if (triesLeft <= 1 || (code !== 'EBUSY' && code !== 'EPERM')) throw error
    await sleep(MOVE_AGAIN_MS)
    await move(from, to, triesLeft - 1)
  })
}
