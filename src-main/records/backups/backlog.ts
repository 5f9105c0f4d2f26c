import pLimit from 'p-limit'
import { asRecordsError } from '../database/faults'
import type { ArgumentsOf, OperationName, Store } from '../worker/operations'

/** The most turns kept in memory: days of play, in a few megabytes. Beyond it the oldest are dropped. */
const MOST_TURNS = 5000

/** A write that waits for the disk. It does no harm if made twice, but writes must be made in order. */
export type Write = {
  [Name in OperationName]: { name: Name; args: ArgumentsOf<Name> }
}[OperationName]

const isTurn = (write: Write) => write.name === 'saveTurn'

function latestOf(writes: Write[]): Write[] {
  const oldestKept = writes.filter(isTurn).at(-MOST_TURNS)
  return oldestKept ? writes.slice(writes.indexOf(oldestKept)) : writes
}

function without(pupilIds: Set<number | null>, write: Write): Write[] {
  if (!isTurn(write)) return [write]
  const [turn, finishedAt] = write.args
  if (pupilIds.has(turn.pupilId)) return []
  const answers = turn.answers?.filter(({ pupilId }) => !pupilIds.has(pupilId))
  if (!answers || answers.length === turn.answers?.length) return [write]
  return [{ name: 'saveTurn', args: [{ ...turn, answers }, finishedAt] }]
}

/** What waits in memory for the disk, and what was saved since the last automatic backup. */
export class Backlog {
  /** Unsaved settings. One that `isBlind` was set while the stored value was unreadable, and must not replace it. */
  readonly settings = new Map<string, { value: unknown; isBlind: boolean }>()
  readonly #store: Store
  readonly #log: (line: string) => void
  readonly #queue = pLimit(1)
  #unsaved: Write[] = []
  #notBackedUp: Write[] = []

  constructor(store: Store, log: (line: string) => void) {
    this.#store = store
    this.#log = log
  }

  get unsavedTurns(): number {
    return this.#unsaved.filter(isTurn).length
  }

  /** Whether turns or lessons are waiting, so that the database is behind the play. */
  get isWaiting(): boolean {
    return this.#unsaved.length > 0
  }

  add(write: Write): void {
    this.#unsaved = latestOf([...this.#unsaved, write])
  }

  /** Drops erased pupils from the writes in memory, or a later save would bring them back. */
  forget(pupilIds: number[]): void {
    const erased = new Set(pupilIds)
    this.#unsaved = this.#unsaved.flatMap((write) => without(erased, write))
    this.#notBackedUp = this.#notBackedUp.flatMap((write) => without(erased, write))
  }

  /** Saves what is waiting, in order. Resolves with whether all of it was saved. */
  flush(): Promise<boolean> {
    return this.#queue(async () => {
      for (let write; (write = this.#unsaved[0]);) {
        if (!(await this.#settles(this.#store.call(write.name, ...write.args)))) return false
        // A recovery during the call has put older writes before this one, so it is made again after them.
        if (this.#unsaved[0] !== write) continue
        this.#unsaved = this.#unsaved.slice(1)
        this.#notBackedUp = latestOf([...this.#notBackedUp, write])
      }
      for (const [key, setting] of this.settings) {
        const operation = setting.isBlind ? 'addSetting' : 'setSetting'
        if (!(await this.#settles(this.#store.call(operation, key, setting.value)))) return false
        if (this.settings.get(key) === setting) this.settings.delete(key)
      }
      return true
    })
  }

  /** After a recovery from a backup, puts the writes that the backup lacks back in the queue. */
  requeue(): void {
    this.#unsaved = [...this.#notBackedUp.splice(0), ...this.#unsaved]
  }

  /** Call it as a backup begins, and call what it returns once that has succeeded. */
  markBackup(): () => void {
    const covered = new Set(this.#notBackedUp)
    return () => {
      this.#notBackedUp = this.#notBackedUp.filter((write) => !covered.has(write))
    }
  }

  /** False if the disk failed, and the write should wait. One that the database itself rejects is logged and dropped. */
  async #settles(saving: Promise<unknown>): Promise<boolean> {
    try {
      await saving
      return true
    } catch (error) {
      const { fault, message } = asRecordsError(error)
      if (fault === 'other') this.#log(`A record was refused by the database: ${message}`)
      return fault === 'other'
    }
  }
}
