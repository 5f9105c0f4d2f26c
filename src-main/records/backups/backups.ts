import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  databaseIn,
  putInPlace,
  readHeader,
  removeDatabase,
  syncFolder,
} from '../database/database-file'
import { editionIn } from '../database/edition'
import { RecordsError } from '../database/faults'
import { APPLICATION_ID } from '../database/open-database'
import type { Opening } from '../worker/serve'
import { openThread, type RecordsPlace, type Thread } from '../worker/thread'
import {
  automaticAmong,
  FIRST_REAL_DAY,
  nextName,
  outdatedAmong,
  stampedName,
  type Backup,
} from './backup-names'

export const setAsideIn = (dataDir: string): string => join(dataDir, 'damaged')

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
    this.#setAside = setAsideIn(dataDir)
  }

  /** The automatic ones, the last made first. */
  async list(): Promise<Backup[]> {
    const backups = automaticAmong(await this.#names())
    const now = new Date().toISOString()
    if (now < FIRST_REAL_DAY || backups.every(({ time }) => time <= now)) return backups
    // A clock ran ahead. The first release's names do not allow for that, so its backups go by edition.
    const read = backups.map((backup) => ({ backup, edition: editionIn(this.pathOf(backup)) }))
    const released = read
      .filter(({ edition }) => edition?.isStandIn)
      .sort((a, b) => (b.edition?.least ?? 0) - (a.edition?.least ?? 0))
      .map(({ backup }) => backup)
    return [...backups.filter((backup) => !released.includes(backup)), ...released]
  }

  pathOf({ name }: Pick<Backup, 'name'>): string {
    return join(this.#folder, name)
  }

  async latestTime(): Promise<string | null> {
    return (await this.list())[0]?.time ?? null
  }

  /** Gives the new file's name. */
  async make(kind: 'auto' | 'before-restore' = 'auto'): Promise<string> {
    const name = kind === 'auto' ? nextName(await this.#names(), new Date()) : stampedName(kind)
    await this.#withCopy((draft) => putInPlace(draft, join(this.#folder, name)))
    await this.#remove(outdatedAmong(await this.#names()))
    return name
  }

  read(): Promise<Uint8Array> {
    return this.#withCopy((draft) => readFile(draft))
  }

  /** Makes a new backup and deletes all older copies, but only once the new one is safely on the disk. Gives its path. */
  async replaceAll(): Promise<string> {
    const fresh = await this.make()
    await syncFolder(this.#folder)
    await this.#remove((await this.#names()).filter((name) => name !== fresh))
    await rm(this.#setAside, { recursive: true, force: true })
    await syncFolder(this.#folder)
    return this.pathOf({ name: fresh })
  }

  /** Deletes the half-written backups that a killed process left behind. */
  async removeDrafts(): Promise<void> {
    await this.#remove((await this.#names()).filter((name) => name.startsWith('draft-')))
  }

  /** Writes uploaded bytes to a temporary file and, if that is a sound backup, calls `use` with its path. */
  withUpload(bytes: Uint8Array, use: (draft: string) => Promise<void>): Promise<void> {
    return this.withDraft(async (draft) => {
      await writeFile(draft, bytes)
      await this.check(draft)
      await use(draft)
    })
  }

  /** Puts a closed database ahead of that edition. Where there is no file, it makes an empty one. */
  raiseEdition(path: string, above: number): Promise<void> {
    return this.withThread({ mode: 'write', path }, (thread) => thread.call('raiseEdition', above))
  }

  #withCopy<Result>(use: (draft: string) => Promise<Result>): Promise<Result> {
    return this.withDraft(async (draft) => {
      await this.withThread({ mode: 'read', path: this.#database }, async (thread) => {
        await thread.call('checkSoundness')
        await thread.call('copyInto', draft)
      })
      return use(draft)
    })
  }

  async withDraft<Result>(use: (draft: string) => Promise<Result>): Promise<Result> {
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
  async check(path: string): Promise<void> {
    const { applicationId } = await readHeader(path, 'The backup')
    if (applicationId !== APPLICATION_ID) {
      throw new RecordsError('damaged', 'the file belongs to another program')
    }
    await this.withThread({ mode: 'write', path }, (thread) => thread.call('checkSoundness'))
  }

  async withThread(opening: Opening, work: (thread: Thread) => Promise<void>): Promise<void> {
    const thread = await openThread(this.#workerPath, opening)
    await work(thread).finally(() => thread.close())
  }
}
