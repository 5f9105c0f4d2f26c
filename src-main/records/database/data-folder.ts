import { existsSync } from 'node:fs'
import pLimit from 'p-limit'
import { refusal, type Problem, type Refusal } from '../../protocol/refusals'
import { Backups } from '../backups/backups'
import { Recovery } from '../backups/recovery'
import type { Erasure } from '../erasing/erasing'
import { OwedErasures } from '../erasing/owed-erasures'
import { rewrite } from '../erasing/rewrite'
import type { Store } from '../worker/operations'
import { openThread, type Change, type RecordsPlace, type Thread } from '../worker/thread'
import { loadSqlite } from './database'
import { databaseIn, putInPlace, readHeader } from './database-file'
import { editionIn } from './edition'
import { asRecordsError, needsRecovery, RecordsError } from './faults'
import { lockDatabaseFile, lockFolder } from './lock'

export interface FolderListener {
  onChange(change: Change): void
  /** Unreadable values have been replaced. */
  onMended(message: Problem): void
  /** Nothing can be saved until `reopen` succeeds. */
  onUnusable(cause: RecordsError): void
  /** The database has been replaced. `recovery` is the message for the user, if an automatic backup took its place. */
  onReplaced(recovery?: Problem): void
}

/** The data folder and its database, locked for one console. While the file is being replaced, calls wait. */
export class DataFolder implements Store {
  readonly backups: Backups
  readonly recovery: Recovery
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
  #isReplacing = false
  /** Kept while the database is being rewritten. */
  #changes: Change[] | undefined

  constructor(place: RecordsPlace, listener: FolderListener) {
    const { dataDir } = place
    this.backups = new Backups(place)
    this.recovery = new Recovery(dataDir, this.backups)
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
        const aside = await openThread(this.#workerPath, { mode, path: this.#path }, (change) =>
          this.#listener.onChange(change),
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
        await this.#mend(error)
        return false
      }
    })
  }

  readBackup(): Promise<Uint8Array> {
    return this.#mending(() => this.#queue(() => this.backups.read()))
  }

  restore(bytes: Uint8Array): Promise<void> {
    const putUploadInPlace = async (draft: string) => {
      await this.#writable()
      // Pending erasures are finished first, since in the restored file their ids would be other people's.
      await this.#purge()
      await this.#mendValues()
      await this.#replace(draft, async (old) => {
        await old.close()
        await this.backups.make('before-restore')
        const reached = Math.max(
          editionIn(this.#path)?.most ?? 0,
          await this.recovery.editionReached(),
        )
        await this.backups.raiseEdition(draft, reached)
      })
      this.#listener.onReplaced()
    }
    return this.#queue(() =>
      this.#replacing(() => this.backups.withUpload(bytes, putUploadInPlace)),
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
      const cause = asRecordsError(error)
      if (cause.fault === 'disk') this.#listener.onUnusable(cause)
      if (cause.fault !== 'damaged' && cause.fault !== 'garbled') throw error
      await this.#queue(async () => {
        if (asked === this.#thread) await this.#mend(cause)
      })
      return work(await this.#thread)
    }
  }

  /** Mends the damage that the error tells of. Any other error is thrown again. */
  async #mend(error: unknown): Promise<void> {
    const cause = asRecordsError(error)
    if (cause.fault === 'garbled') return this.#mendValues()
    if (!needsRecovery(cause)) throw error
    await this.#swap(() => this.#recover(cause))
  }

  async #mendValues(): Promise<void> {
    const mended = await this.recovery.mendValues(await this.#writable())
    if (mended) this.#listener.onMended(mended)
  }

  async #purge(): Promise<void> {
    const owed = await this.#owed.list()
    if (owed.length === 0) return
    const eraseEverywhere = async () => {
      const thread = await this.#writable()
      // One at a time, so that a turn can be saved in between.
      for (const erasure of owed) await thread.call('applyErasures', [erasure])
      const changes = (this.#changes = [])
      try {
        const freshPath = await this.backups.replaceAll()
        // This works even on a disk that is too full for the rewrite.
        await thread.call('emptyLog')
        const replace = this.#replace.bind(this)
        await rewrite({ backups: this.backups, freshPath, changes, replace })
      } finally {
        this.#changes = undefined
      }
    }
    await this.#replacing(() =>
      eraseEverywhere().catch((error: unknown) => this.#mend(error).then(eraseEverywhere)),
    )
    await this.#owed.remove(owed)
  }

  /** Keeps subcommands from writing during the work. Only jobs of the queue call it, so it may nest. */
  async #replacing<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#isReplacing) return work()
    const unlock = await lockDatabaseFile(this.#dataDir)
    this.#isReplacing = true
    return work().finally(() => {
      this.#isReplacing = false
      unlock()
    })
  }

  /** Puts the draft in the database's place, once `prepare` has succeeded. Calls wait meanwhile. */
  async #replace(draft: string, prepare: (old: Thread) => Promise<void>): Promise<void> {
    const replaced = this.#thread.then(async (old) => {
      await prepare(old).finally(() => old.close())
      await putInPlace(draft, this.#path)
    })
    // Whether or not that worked, there is a whole database to open: the new one or the old.
    const reopen = () => this.#open().catch((error: unknown) => this.#standIn(error))
    await (this.#thread = replaced.then(reopen, reopen))
    await replaced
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
      await this.recovery.checkDatabase()
      return await this.#openToWrite()
    } catch (error) {
      if (!needsRecovery(error)) throw error
      return this.#recover(asRecordsError(error))
    }
  }

  async #recover(cause: RecordsError): Promise<Thread> {
    const recovery = await this.#replacing(() =>
      this.recovery.recover(cause).catch((error: unknown) => {
        // A database that was behind, and was to stay, may prove damaged as well.
        if (!needsRecovery(error)) throw error
        return this.recovery.recover(asRecordsError(error))
      }),
    )
    const thread = await this.#openToWrite()
    this.#listener.onReplaced(recovery)
    return thread
  }

  /** Applies any pending erasures on opening, since a file that came from a backup may still hold those pupils. */
  async #openToWrite(): Promise<Thread> {
    const owed = await this.#owed.list()
    const opening = { mode: 'write', path: this.#path } as const
    const thread = await openThread(this.#workerPath, opening, (change) => {
      this.#changes?.push(change)
      this.#listener.onChange(change)
    })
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
