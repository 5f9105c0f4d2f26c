import { existsSync } from 'node:fs'
import pLimit from 'p-limit'
import type { Refusal } from '../../protocol/refusals'
import { Backups } from '../backups/backups'
import { Recovery } from '../backups/recovery'
import type { Erasure } from '../erasing/erasing'
import { OwedErasures } from '../erasing/owed-erasures'
import { rewrite } from '../erasing/rewrite'
import type { Store } from '../worker/operations'
import { openThread, type Change, type RecordsPlace, type Thread } from '../worker/thread'
import { databaseIn } from './database-file'
import { editionIn } from './edition'
import { asRecordsError, RecordsError } from './faults'
import { LiveDatabase, type DatabaseListener } from './live-database'

/** What one console does with its data folder: calls, backups, restores and erasures, each in its turn. */
export class DataFolder implements Store {
  readonly backups: Backups
  readonly recovery: Recovery
  readonly #path: string
  readonly #workerPath: string
  readonly #listener: DatabaseListener
  readonly #owed: OwedErasures
  readonly #live: LiveDatabase
  /** Runs the jobs that copy or move files, one at a time. Ordinary calls do not wait for it. */
  readonly #queue = pLimit(1)
  /** Kept while the database is being rewritten. */
  #changes: Change[] | undefined

  constructor(place: RecordsPlace, listener: DatabaseListener) {
    const { dataDir } = place
    this.backups = new Backups(place)
    this.recovery = new Recovery(dataDir, this.backups)
    this.#workerPath = place.workerPath
    this.#owed = new OwedErasures(dataDir)
    this.#path = databaseIn(dataDir)
    this.#listener = listener
    const onChange = (change: Change) => {
      this.#changes?.push(change)
      listener.onChange(change)
    }
    this.#live = new LiveDatabase({
      ...place,
      recovery: this.recovery,
      owed: this.#owed,
      listener: { ...listener, onChange },
    })
  }

  get isBlank(): boolean {
    return this.#live.isBlank
  }

  /** Rejects where the folder is another console's, or a newer version's. */
  async opened(): Promise<void> {
    await this.#live.thread
  }

  call: Store['call'] = (name, ...args) => this.#mending((thread) => thread.call(name, ...args))

  /** Like `call`, for slow work: it gets a worker of its own, so that no turn waits behind it. */
  callAside: Store['call'] = (name, ...args) =>
    this.#mending(() =>
      this.#queue(async () => {
        const { mode } = await this.#live.thread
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
        const planned = await (await this.#live.writable()).call('planErasure', erasure)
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
    return this.#queue(() => this.#live.reopen())
  }

  /** Makes an automatic backup, and says whether it did. It reads every page, so it also finds hidden damage. */
  backUp(): Promise<boolean> {
    return this.#queue(async () => {
      if ((await this.#live.thread).mode !== 'write') return false
      try {
        await this.backups.removeDrafts()
        await this.backups.make()
        return true
      } catch (error) {
        await this.#live.mend(error)
        return false
      }
    })
  }

  readBackup(): Promise<Uint8Array> {
    return this.#mending(() => this.#queue(() => this.backups.read()))
  }

  restore(bytes: Uint8Array): Promise<void> {
    const putUploadInPlace = async (draft: string) => {
      await this.#live.writable()
      // Pending erasures are finished first, since in the restored file their ids would be other people's.
      await this.#purge()
      await this.#live.mendValues()
      await this.#live.replace(draft, async (old) => {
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
      this.#live.replacing(() => this.backups.withUpload(bytes, putUploadInPlace)),
    )
  }

  close(): Promise<void> {
    return this.#queue(() => this.#live.close())
  }

  /** Runs the work. If the database turns out to be damaged, recovers it and runs the work again. */
  async #mending<Result>(work: (thread: Thread) => Promise<Result>): Promise<Result> {
    const asked = this.#live.thread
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
        if (asked === this.#live.thread) await this.#live.mend(cause)
      })
      return work(await this.#live.thread)
    }
  }

  async #purge(): Promise<void> {
    const owed = await this.#owed.list()
    if (owed.length === 0) return
    const eraseEverywhere = async () => {
      const thread = await this.#live.writable()
      await thread.call('eraseGuestTurns', owed)
      // One at a time, so that a turn can be saved in between.
      for (const erasure of owed) await thread.call('eraseRows', erasure)
      const changes = (this.#changes = [])
      try {
        const freshPath = await this.backups.replaceAll()
        // This works even on a disk that is too full for the rewrite.
        await thread.call('emptyLog')
        const replace = this.#live.replace.bind(this.#live)
        await rewrite({ backups: this.backups, freshPath, changes, replace })
      } finally {
        this.#changes = undefined
      }
    }
    await this.#live.replacing(() =>
      eraseEverywhere().catch((error: unknown) => this.#live.mend(error).then(eraseEverywhere)),
    )
    await this.#owed.remove(owed)
  }
}
