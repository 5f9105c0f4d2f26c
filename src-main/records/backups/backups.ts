import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { problem, type Problem } from '../../protocol/refusals'
import {
  databaseIn,
  move,
  putInPlace,
  readHeader,
  removeDatabase,
  syncFolder,
} from '../database/database-file'
import { asRecordsError, RecordsError } from '../database/faults'
import { APPLICATION_ID } from '../database/open-database'
import type { Opening } from '../worker/serve'
import { openThread, type RecordsPlace, type Thread } from '../worker/thread'

const AUTOMATIC = /^auto-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.db$/
const LATEST_KEPT = 3
const DAYS_KEPT = 5

/** Windows allows no colon in a name. */
export function stampedName(kind: string, at = new Date()): string {
  return `${kind}-${at.toISOString().replaceAll(':', '-')}.db`
}

function timeOfBackup(name: string): string {
  return name.replace(AUTOMATIC, '$1T$2:$3:$4')
}

/** The automatic backups among these files, newest first. */
function automaticAmong(names: string[]): string[] {
  return names
    .filter((name) => AUTOMATIC.test(name))
    .sort()
    .reverse()
}

/** The backups to delete: all but the latest few, and the last one of each recent day of use. */
export function outdatedAmong(names: string[]): string[] {
  const backups = automaticAmong(names)
  const dayOf = (name = '') => AUTOMATIC.exec(name)?.[1]
  const lastOfDays = backups.filter((name, index) => dayOf(name) !== dayOf(backups[index - 1]))
  const kept = [...backups.slice(0, LATEST_KEPT), ...lastOfDays.slice(0, DAYS_KEPT)]
  return backups.filter((name) => !kept.includes(name))
}

/** The copies of the database in a data folder. Each is made on a thread of its own. */
export class Backups {
  readonly #database: string
  readonly #folder: string
  readonly #setAside: string
  readonly #workerPath: string

  constructor({ dataDir, workerPath }: RecordsPlace) {
    this.#workerPath = workerPath
    this.#database = databaseIn(dataDir)
    this.#folder = join(dataDir, 'backups')
    this.#setAside = join(dataDir, 'damaged')
  }

  async latestTime(): Promise<string | null> {
    const [latest] = automaticAmong(await this.#names())
    return latest ? timeOfBackup(latest) : null
  }

  /** Rejects unless the closed database looks whole, or this is a first start. */
  async checkDatabase(): Promise<void> {
    if (existsSync(this.#database)) await readHeader(this.#database)
    else if (await this.latestTime()) throw new RecordsError('damaged', 'the file is gone')
  }

  /** Gives the new file's name. */
  async make(kind: 'auto' | 'before-restore' = 'auto'): Promise<string> {
    // Named later than every other backup, even after the laptop's clock has been set back.
    const latestMs = Date.parse((await this.latestTime()) ?? '') || 0
    const name = stampedName(kind, new Date(Math.max(Date.now(), latestMs + 1)))
    await this.#withCopy((draft) => putInPlace(draft, join(this.#folder, name)))
    await this.#remove(outdatedAmong(await this.#names()))
    return name
  }

  read(): Promise<Uint8Array> {
    return this.#withCopy((draft) => readFile(draft))
  }

  /** Makes a new backup and deletes all older copies, but only once the new one is safely on the disk. */
  async replaceAll(): Promise<void> {
    const fresh = await this.make()
    await syncFolder(this.#folder)
    await this.#remove((await this.#names()).filter((name) => name !== fresh))
    await rm(this.#setAside, { recursive: true, force: true })
    await syncFolder(this.#folder)
  }

  /** Deletes the half-written backups that a killed process left behind. */
  async removeDrafts(): Promise<void> {
    await this.#remove((await this.#names()).filter((name) => name.startsWith('draft-')))
  }

  /** Writes uploaded bytes to a temporary file and, if that is a sound backup, calls `use` with its path. */
  withUpload(bytes: Uint8Array, use: (draft: string) => Promise<void>): Promise<void> {
    return this.#withDraft(async (draft) => {
      await writeFile(draft, bytes)
      await this.#checkBackup(draft)
      await use(draft)
    })
  }

  /**
   * Moves the closed, damaged database aside, and puts the latest sound backup in its place. Gives
   * the message for the user.
   */
  recover(cause: string): Promise<Problem> {
    return this.#withDraft(async (draft) => {
      // The backup is copied first, so that on a full disk this fails before anything has been moved.
      const backup = await this.#copyLatestSound(draft)
      const name = stampedName('arcade')
      await mkdir(this.#setAside, { recursive: true })
      for (const suffix of ['-wal', '']) {
        const from = this.#database + suffix
        if (existsSync(from)) await move(from, join(this.#setAside, name + suffix))
      }
      if (backup) await putInPlace(draft, this.#database)
      const backupTime = backup && new Date(timeOfBackup(backup)).toLocaleString()
      return problem('recovered', { cause, backupTime })
    })
  }

  async #copyLatestSound(draft: string): Promise<string | null> {
    for (const name of automaticAmong(await this.#names())) {
      await copyFile(join(this.#folder, name), draft)
      try {
        await this.#checkBackup(draft)
        return name
      } catch (error) {
        if (asRecordsError(error).fault !== 'damaged') throw error
        await removeDatabase(draft)
      }
    }
    return null
  }

  #withCopy<Result>(use: (draft: string) => Promise<Result>): Promise<Result> {
    return this.#withDraft(async (draft) => {
      await this.#withThread({ mode: 'read', path: this.#database }, async (thread) => {
        await thread.call('checkSoundness')
        await thread.call('copyInto', draft)
      })
      return use(draft)
    })
  }

  async #withDraft<Result>(use: (draft: string) => Promise<Result>): Promise<Result> {
    await mkdir(this.#folder, { recursive: true })
    const draft = join(this.#folder, `draft-${randomUUID()}`)
    return use(draft).finally(() => removeDatabase(draft))
  }

  async #names(): Promise<string[]> {
    return existsSync(this.#folder) ? readdir(this.#folder) : []
  }

  async #remove(names: string[]): Promise<void> {
    for (const name of names) await rm(join(this.#folder, name), { recursive: true, force: true })
  }

  /** Rejects unless the file is a sound backup. It is migrated here, so that a failing migration harms only this copy. */
  async #checkBackup(path: string): Promise<void> {
    const { applicationId } = await readHeader(path, 'The backup')
    if (applicationId !== APPLICATION_ID) {
      throw new RecordsError('damaged', 'the file belongs to another program')
    }
    await this.#withThread({ mode: 'write', path }, (thread) => thread.call('checkSoundness'))
  }

  async #withThread(opening: Opening, work: (thread: Thread) => Promise<void>): Promise<void> {
    const thread = await openThread(this.#workerPath, opening)
    await work(thread).finally(() => thread.close())
  }
}
