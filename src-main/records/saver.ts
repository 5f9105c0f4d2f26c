import { problem, type Problem } from '../protocol/refusals'
import type { Backlog } from './backups/backlog'
import { RecordsError } from './database/faults'

const SAVE_PATIENCE_MS = 3000
const MEND_EVERY_MS = 3000

interface Parts {
  backlog: Backlog
  /** Says whether the database takes writes again. */
  reopen: () => Promise<boolean>
  log: (line: string) => void
  /** The warning, or what waits under it, has changed. */
  onChange: () => void
  /** The disk works again. */
  onResumed: () => Promise<unknown>
}

/** Brings the backlog to the disk. While it cannot, it warns and keeps trying. */
export class Saver {
  readonly #parts: Parts
  #notSaving: Problem | null = null
  #refused: Problem | null = null
  #retryTimer: NodeJS.Timeout | undefined
  #mendTimer: NodeJS.Timeout | undefined
  #isClosed = false

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get warning(): Problem | null {
    return this.#notSaving ?? this.#refused
  }

  /** Tries for the last time, and logs what is lost. */
  async close(): Promise<void> {
    const { backlog, reopen, log } = this.#parts
    this.#isClosed = true
    clearTimeout(this.#mendTimer)
    clearTimeout(this.#retryTimer)
    if (this.#notSaving) await reopen()
    await backlog.flush()
    const lost = backlog.unsavedTurns
    if (lost > 0) log(`Turns that could not be saved, and are lost: ${lost}.`)
  }

  /** Resolves once all is saved, or a warning is up. */
  async save(): Promise<void> {
    // While saving is known to fail, the write stays in memory and play does not wait for the disk.
    if (this.#notSaving) {
      this.#parts.onChange()
      return
    }
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => {
        this.warn(new RecordsError('disk', 'the disk does not answer'))
        resolve()
      }, SAVE_PATIENCE_MS)
      void this.#parts.backlog.flush().then((isSaved) => {
        clearTimeout(timer)
        if (!isSaved) this.warn(new RecordsError('disk', 'the database cannot be written to'))
        else this.#noteRefused(this.#parts.backlog.refusedFor)
        resolve()
      })
    })
  }

  /** Warns for as long as the database refuses a write, and goes on offering it. */
  #noteRefused(cause: string | null): void {
    if (cause === null && !this.#refused) return
    const refused = cause === null ? null : problem('not-saving', { of: 'refused', cause })
    if (refused && !this.#refused) this.#parts.log(refused.message)
    this.#refused = refused
    this.#parts.onChange()
    clearTimeout(this.#retryTimer)
    if (refused && !this.#isClosed)
      this.#retryTimer = setTimeout(() => void this.save(), MEND_EVERY_MS).unref()
  }

  warn(cause: RecordsError): void {
    if (this.#notSaving || this.#isClosed) return
    const of = cause.fault === 'no-sqlite' ? 'noSqlite' : null
    this.#notSaving = problem('not-saving', { of, cause: cause.message })
    this.#parts.log(this.#notSaving.message)
    this.#parts.onChange()
    this.#planMending()
  }

  #planMending(): void {
    if (!this.#isClosed)
      this.#mendTimer = setTimeout(() => void this.#mend(), MEND_EVERY_MS).unref()
  }

  async #mend(): Promise<void> {
    const isOpen = await this.#parts.reopen().catch(() => false)
    if (!isOpen || !(await this.#parts.backlog.flush())) {
      this.#planMending()
      return
    }
    this.#notSaving = null
    this.#parts.log('Results are being saved again.')
    this.#parts.onChange()
    await this.save()
    if (!this.#isClosed) await this.#parts.onResumed()
  }
}
