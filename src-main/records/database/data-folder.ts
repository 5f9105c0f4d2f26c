import { existsSync } from 'node:fs'
import pLimit from 'p-limit'
import { refusal, type Problem, type Refusal } from '../../protocol/refusals'
import { Backups } from '../backups/backups'
import type { Erasure } from '../erasing/erasing'
import { OwedErasures } from '../erasing/owed-erasures'
import type { Store } from '../worker/operations'
import { openThread, type RecordsPlace, type Thread } from '../worker/thread'
import { loadSqlite } from './database'
import { databaseIn, putInPlace, readHeader } from './database-file'
import { asRecordsError, RecordsError } from './faults'
import { lockFolder } from './lock'

export interface FolderListener {
  onChange(): void
  /** Nothing can be saved until `reopen` succeeds. */
  onUnusable(cause: RecordsError): void
  /** The database has been replaced. `recovery` is the message for the user, if an automatic backup took its place. */
  onReplaced(recovery?: Problem): void
}

/** The data folder and its database, locked for one console. While the file is being replaced, calls wait. */
export class DataFolder implements Store {
  readonly backups: Backups
  /** The stored records cannot even be read, and an empty database stands in. */
  isBlank = false
  readonly #dataDir: string
  readonly #path: string
  readonly #workerPath: string
  readonly #listener: FolderListener
  readonly #owed: OwedErasures
  /** Runs the jobs that copy or move files, one at a time. Ordinary calls do not wait for it. */
  readonly #queue = pLimit(1)
  #thread: Promise<Thread>
  #unlock: (() => void) | undefined

  constructor(place: RecordsPlace, listener: FolderListener) {
    const { dataDir } = place
    this.backups = new Backups(place)
    this.#workerPath = place.workerPath
    this.#owed = new OwedErasures(dataDir)
    this.#dataDir = dataDir
    this.#path = databaseIn(dataDir)
    this.#listener = listener
    this.#thread = this.#open().catch(async (error: unknown) => {
      const { fault } = asRecordsError(error)
      if (fault !== 'in-use' && fault !== 'newer') return this.#standIn(error)
      this.#unlock?.()
      throw error
    })
  }

  /** Rejects where the folder is another console's, or a newer version's. */
  async opened(): Promise<void> {
    await this.#thread
  }

  call: Store['call'] = (name, ...args) => this.#mending((thread) => thread.call(name, ...args))

  /** Like `call`, for slow work: it gets a worker of its own, so that no turn waits behind it. */
  callAside: Store['call'] = (name, ...args) =>
    this.#mending(() =>
      this.#queue(async () => {
        const { mode } = await this.#thread
        const aside = await openThread(this.#workerPath, { mode, path: this.#path }, () =>
          this.#listener.onChange(),
        )
        return aside.call(name, ...args).finally(() => aside.close())
      }),
    )

  /** Notes an erasure on the disk, so that it survives a crash, and lists what it covers. `purge` carries it out. */
  oweErasure(erasure: Erasure): Promise<Erasure[] | Refusal> {
    return this.#mending(() =>
      this.#queue(async () => {
        const planned = await (await this.#writable()).call('planErasure', erasure)
        if (Array.isArray(planned)) await this.#owed.add(planned)
        return planned
      }),
    )
  }

  /** Carries out the erasures that are owed, if any, in the database and in every copy. */
  purge(): Promise<void> {
    return this.#queue(() => this.#purge())
  }

  /** Says whether the database takes writes again. */
  reopen(): Promise<boolean> {
    return this.#queue(async () => {
      const { mode } = await this.#swap(() => this.#open())
      if (this.isBlank && mode !== 'blank') {
        this.isBlank = false
        this.#listener.onReplaced()
      }
      return mode === 'write'
    })
  }

  /** Makes an automatic backup, and says whether it did. It reads every page, so it also finds hidden damage. */
  backUp(): Promise<boolean> {
    return this.#queue(async () => {
      if ((await this.#thread).mode !== 'write') return false
      try {
        await this.backups.removeDrafts()
        await this.backups.make()
        return true
      } catch (error) {
        const { fault, message } = asRecordsError(error)
        if (fault !== 'damaged') throw error
        await this.#swap(() => this.#recover(message))
        return false
      }
    })
  }

  readBackup(): Promise<Uint8Array> {
    return this.#queue(() => this.backups.read())
  }

  restore(bytes: Uint8Array): Promise<void> {
    return this.#queue(() =>
      this.backups.withUpload(bytes, async (draft) => {
        await this.#writable()
        // Pending erasures are finished first, since in the restored file their ids would be other people's.
        await this.#purge()
        const replaced = this.#thread.then(async (thread) => {
          await thread.close()
          await this.backups.make('before-restore')
          await putInPlace(draft, this.#path)
        })
        // Whether or not the restore worked, there is a whole database to open: the new one or the old.
        const reopen = () => this.#open().catch((error: unknown) => this.#standIn(error))
        await (this.#thread = replaced.then(reopen, reopen))
        await replaced
        this.#listener.onReplaced()
      }),
    )
  }

  close(): Promise<void> {
    return this.#queue(async () => {
      await (await this.#thread).close()
      this.#unlock?.()
    })
  }

  /** Runs the work. If the database turns out to be damaged, recovers it and runs the work again. */
  async #mending<Result>(work: (thread: Thread) => Promise<Result>): Promise<Result> {
    const asked = this.#thread
    try {
      const thread = await asked
      // Writes to a file that was deleted while open succeed, and are lost.
      if (thread.mode === 'write' && !existsSync(this.#path)) {
        throw new RecordsError('damaged', 'the file is gone')
      }
      return await work(thread)
    } catch (error) {
      const { fault, message } = asRecordsError(error)
      if (fault === 'disk') this.#listener.onUnusable(asRecordsError(error))
      if (fault !== 'damaged') throw error
      await this.#queue(async () => {
        if (asked === this.#thread) await this.#swap(() => this.#recover(message))
      })
      return work(await this.#thread)
    }
  }

  async #purge(): Promise<void> {
    const owed = await this.#owed.list()
    if (owed.length === 0) return
    const eraseEverywhere = async () => {
      const thread = await this.#writable()
      await thread.call('applyErasures', owed)
      await this.backups.replaceAll()
      await thread.call('scrub')
    }
    await eraseEverywhere().catch(async (error: unknown) => {
      const { fault, message } = asRecordsError(error)
      if (fault !== 'damaged') throw error
      await this.#swap(() => this.#recover(message))
      await eraseEverywhere()
    })
    await this.#owed.remove(owed)
  }

  async #writable(): Promise<Thread> {
    const thread = await this.#thread
    if (thread.mode === 'write') return thread
    throw new RecordsError('disk', 'the data folder cannot be written to')
  }

  #swap(open: () => Promise<Thread>): Promise<Thread> {
    return (this.#thread = this.#thread
      .then((thread) => thread.close())
      .then(open)
      .catch((error: unknown) => this.#standIn(error)))
  }

  async #open(): Promise<Thread> {
    this.#unlock ??= lockFolder(this.#dataDir)
    try {
      await this.backups.checkDatabase()
      return await this.#openToWrite()
    } catch (error) {
      const { fault, message } = asRecordsError(error)
      if (fault !== 'damaged') throw error
      return this.#recover(message)
    }
  }

  async #recover(cause: string): Promise<Thread> {
    const recovery = await this.backups.recover(cause)
    const thread = await this.#openToWrite()
    this.#listener.onReplaced(recovery)
    return thread
  }

  /** Applies any pending erasures on opening, since a file that came from a backup may still hold those pupils. */
  async #openToWrite(): Promise<Thread> {
    const owed = await this.#owed.list()
    const opening = { mode: 'write', path: this.#path } as const
    const thread = await openThread(this.#workerPath, opening, () => this.#listener.onChange())
    try {
      if (owed.length > 0) await thread.call('applyErasures', owed)
      return thread
    } catch (error) {
      await thread.close()
      throw error
    }
  }

  /** For a database that cannot be written to: opens it read-only if possible, and otherwise an empty one. */
  async #standIn(error: unknown): Promise<Thread> {
    const path = this.#path
    const cause = asRecordsError(error)
    this.#listener.onUnusable(cause)
    try {
      loadSqlite()
      await readHeader(path)
      return await openThread(this.#workerPath, { mode: 'read', path })
    } catch {
      this.isBlank = true
      if (cause.fault !== 'no-sqlite') return openThread(this.#workerPath, { mode: 'blank', path })
      const refused = Object.assign(cause, refusal('no-records', { cause: cause.message }))
      return { mode: 'blank', call: () => Promise.reject(refused), close: () => Promise.resolve() }
    }
  }
}
