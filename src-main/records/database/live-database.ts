import { refusal, type Problem } from '../../protocol/refusals'
import type { Recovery } from '../backups/recovery'
import type { Erasure } from '../erasing/erasing'
import type { OwedErasures } from '../erasing/owed-erasures'
import { openThread, type Change, type RecordsPlace, type Thread } from '../worker/thread'
import { loadSqlite } from './database'
import { databaseIn, putInPlace, readHeader } from './database-file'
import { asRecordsError, needsRecovery, RecordsError } from './faults'
import { lockDatabaseFile, lockFolder } from './lock'

export interface DatabaseListener {
  onChange(change: Change): void
  /** Unreadable values have been replaced. */
  onMended(message: Problem): void
  /** Nothing can be saved until `reopen` succeeds. */
  onUnusable(cause: RecordsError): void
  /** The database has been replaced. `recovery` is the message for the user, if an automatic backup took its place. */
  onReplaced(recovery?: Problem): void
}

interface Parts extends RecordsPlace {
  recovery: Recovery
  owed: OwedErasures
  listener: DatabaseListener
}

/** Keeps a connection to the best database to be had: the stored one, a recovered one, or a stand-in. */
export class LiveDatabase {
  /** The stored records cannot even be read, and an empty database stands in. */
  isBlank = false
  readonly #dataDir: string
  readonly #path: string
  readonly #workerPath: string
  readonly #recovery: Recovery
  readonly #owed: OwedErasures
  readonly #listener: DatabaseListener
  #thread: Promise<Thread>
  #unlock: (() => void) | undefined
  #isReplacing = false

  constructor({ dataDir, workerPath, recovery, owed, listener }: Parts) {
    this.#dataDir = dataDir
    this.#path = databaseIn(dataDir)
    this.#workerPath = workerPath
    this.#recovery = recovery
    this.#owed = owed
    this.#listener = listener
    this.#thread = this.#open().catch(async (error: unknown) => {
      const { fault } = asRecordsError(error)
      if (fault !== 'in-use' && fault !== 'newer') return this.#standIn(error)
      this.#unlock?.()
      throw error
    })
  }

  /** Each opening makes a new promise, which is pending while the file is being replaced. */
  get thread(): Promise<Thread> {
    return this.#thread
  }

  /** Says whether the database takes writes again. */
  async reopen(): Promise<boolean> {
    const { mode } = await this.#swap(() => this.#open())
    if (this.isBlank && mode !== 'blank') {
      this.isBlank = false
      this.#listener.onReplaced()
    }
    return mode === 'write'
  }

  /** Mends the damage that the error tells of. Any other error is thrown again. */
  async mend(error: unknown): Promise<void> {
    const cause = asRecordsError(error)
    if (cause.fault === 'garbled') return this.mendValues()
    if (!needsRecovery(cause)) throw error
    await this.#swap(() => this.#recover(cause))
  }

  async mendValues(): Promise<void> {
    const mended = await this.#recovery.mendValues(await this.writable())
    if (mended) this.#listener.onMended(mended)
  }

  async close(): Promise<void> {
    await (await this.#thread).close()
    this.#unlock?.()
  }

  /** Keeps subcommands from writing during the work. It may nest, since the folder runs one job at a time. */
  async replacing<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#isReplacing) return work()
    const unlock = await lockDatabaseFile(this.#dataDir)
    this.#isReplacing = true
    return work().finally(() => {
      this.#isReplacing = false
      unlock()
    })
  }

  /**
   * Puts the draft in the database's place, once `prepare` has succeeded. Calls wait meanwhile, so
   * no erasure is repeated: both files must have had all that are owed.
   */
  async replace(draft: string, prepare: (old: Thread) => Promise<void>): Promise<void> {
    const replaced = this.#thread.then(async (old) => {
      await prepare(old).finally(() => old.close())
      await putInPlace(draft, this.#path)
    })
    // Whether or not that worked, there is a whole database to open: the new one or the old.
    const reopen = () => this.#open([]).catch((error: unknown) => this.#standIn(error))
    await (this.#thread = replaced.then(reopen, reopen))
    await replaced
  }

  async writable(): Promise<Thread> {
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

  async #open(owed?: Erasure[]): Promise<Thread> {
    this.#unlock ??= lockFolder(this.#dataDir)
    try {
      await this.#recovery.checkDatabase()
      return await this.#openToWrite(owed ?? (await this.#owed.list()))
    } catch (error) {
      if (!needsRecovery(error)) throw error
      return this.#recover(asRecordsError(error))
    }
  }

  async #recover(cause: RecordsError): Promise<Thread> {
    const recovery = await this.replacing(() =>
      this.#recovery.recover(cause).catch((error: unknown) => {
        // A database that was behind, and was to stay, may prove damaged as well.
        if (!needsRecovery(error)) throw error
        return this.#recovery.recover(asRecordsError(error))
      }),
    )
    const thread = await this.#openToWrite(await this.#owed.list())
    this.#listener.onReplaced(recovery)
    return thread
  }

  /** Applies the erasures on opening, since a file that came from a backup may still hold those pupils. */
  async #openToWrite(owed: Erasure[]): Promise<Thread> {
    const opening = { mode: 'write', path: this.#path } as const
    const thread = await openThread(this.#workerPath, opening, (change) =>
      this.#listener.onChange(change),
    )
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
