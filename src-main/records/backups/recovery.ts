import { existsSync } from 'node:fs'
import { copyFile, mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { problem, type Problem } from '../../protocol/refusals'
import { databaseIn, move, putInPlace, readHeader, removeDatabase } from '../database/database-file'
import { editionIn, readReceipt } from '../database/edition'
import { asRecordsError, RecordsError } from '../database/faults'
import type { Store } from '../worker/operations'
import { stampedName, type Backup } from './backup-names'
import { setAsideIn, type Backups } from './backups'
import { LossNotice } from './loss-notice'

const localTime = (at: string | number) => new Date(at).toLocaleString()

/** Notices that the database has lost something, and puts the best copy in its place. */
export class Recovery {
  readonly notice: LossNotice
  readonly #backups: Backups
  readonly #database: string
  readonly #setAside: string

  constructor(dataDir: string, backups: Backups) {
    this.notice = new LossNotice(dataDir)
    this.#backups = backups
    this.#database = databaseIn(dataDir)
    this.#setAside = setAsideIn(dataDir)
  }

  /** Rejects unless the closed database looks whole and up to date, or this is a first start. */
  async checkDatabase(): Promise<void> {
    if (!existsSync(this.#database)) {
      const wasThere = readReceipt(this.#database) ?? (await this.#backups.latestTime())
      if (wasThere) throw new RecordsError('damaged', 'the file is gone')
      return
    }
    await readHeader(this.#database)
    // In this order, since a console may be saving meanwhile.
    const reached = await this.editionReached()
    if ((editionIn(this.#database)?.most ?? Infinity) < reached)
      throw new RecordsError('behind', 'the latest changes are missing from the file')
  }

  /** The highest edition that the database is known to have had. */
  async editionReached(): Promise<number> {
    const [latest] = await this.#backups.list()
    const backedUp = latest && editionIn(this.#backups.pathOf(latest))?.least
    return Math.max(readReceipt(this.#database)?.edition ?? 0, backedUp ?? 0)
  }

  /**
   * Sets the closed database aside, and puts the latest sound backup in its place. One that is only
   * behind stays, unless that backup is ahead of it. Gives the message for the user.
   */
  recover({ fault, message: cause }: RecordsError): Promise<Problem> {
    return this.#backups.withDraft(async (draft) => {
      const [reached, receipt] = [await this.editionReached(), readReceipt(this.#database)]
      // The backup is copied first, so that on a full disk this fails before anything has been moved.
      const backup = await this.#copyLatestSound(draft)
      const backedUp = (backup && editionIn(this.#backups.pathOf(backup))?.least) ?? -1
      const stays = fault === 'behind' && (editionIn(this.#database)?.most ?? -1) >= backedUp
      const recovery = problem('recovered', {
        of: stays ? 'behind' : null,
        cause,
        backupTime: backup && localTime(backup.time),
        lostTime: receipt && receipt.edition > backedUp ? localTime(receipt.savedAt) : null,
      })
      await this.notice.write(recovery)
      if (!stays) await this.#backups.raiseEdition(draft, reached)
      const aside = join(this.#setAside, stampedName('arcade'))
      await mkdir(this.#setAside, { recursive: true })
      for (const suffix of ['-wal', '']) {
        const from = this.#database + suffix
        if (existsSync(from)) await (stays ? copyFile : move)(from, aside + suffix)
      }
      if (stays) await this.#backups.raiseEdition(this.#database, reached)
      else await putInPlace(draft, this.#database)
      return recovery
    })
  }

  /** Mends unreadable values where they are, since going back to a backup would lose far more. */
  async mendValues(database: Store): Promise<Problem | null> {
    const paths = (await this.#backups.list()).map((backup) => this.#backups.pathOf(backup))
    const readable = paths.find((path) => editionIn(path) !== null) ?? null
    const tables = await database
      .call('mendValues', readable)
      .catch(() => database.call('mendValues', null))
    if (tables.length === 0) return null
    const mended = problem('recovered', { of: 'values', table: tables[0] ?? null })
    if (!(await this.notice.read())) await this.notice.write(mended)
    return mended
  }

  async #copyLatestSound(draft: string): Promise<Backup | null> {
    for (const backup of await this.#backups.list()) {
      await copyFile(this.#backups.pathOf(backup), draft)
      try {
        await this.#backups.check(draft)
        return backup
      } catch (error) {
        const { fault } = asRecordsError(error)
        // An unreadable value is mended once it is met.
        if (fault === 'garbled') return backup
        if (fault !== 'damaged') throw error
        await removeDatabase(draft)
      }
    }
    return null
  }
}
