import type { FinishedTurn } from '../arcade/records'
import { asRecordsError } from './faults'
import { inTurn } from './in-turn'
import type { Store } from './operations'

/** Days of play, in a few megabytes. Beyond it the oldest are dropped. */
const MOST_TURNS = 5000

type Played = [turn: FinishedTurn, finishedAt: number]

/** What waits in memory for the disk, and what was saved since the last automatic backup. */
export class Backlog {
  readonly settings = new Map<string, unknown>()
  readonly #store: Store
  readonly #log: (line: string) => void
  readonly #inTurn = inTurn()
  #unsaved: Played[] = []
  #notBackedUp: Played[] = []

  constructor(store: Store, log: (line: string) => void) {
    this.#store = store
    this.#log = log
  }

  get unsavedTurns(): number {
    return this.#unsaved.length
  }

  add(turn: FinishedTurn): void {
    this.#unsaved = [...this.#unsaved.slice(1 - MOST_TURNS), [turn, Date.now()]]
  }

  /** Says whether all is saved. */
  flush(): Promise<boolean> {
    return this.#inTurn(async () => {
      for (let played; (played = this.#unsaved[0]);) {
        const saving = played
        if (!(await this.#settles(this.#store.call('saveTurn', ...saving)))) return false
        this.#unsaved = this.#unsaved.filter((other) => other !== saving)
        this.#notBackedUp = [...this.#notBackedUp.slice(1 - MOST_TURNS), saving]
      }
      for (const [key, value] of this.settings) {
        if (!(await this.#settles(this.#store.call('setSetting', key, value)))) return false
        if (this.settings.get(key) === value) this.settings.delete(key)
      }
      return true
    })
  }

  /** The database has gone back to a backup, which lacks the latest turns. */
  requeue(): void {
    this.#unsaved = [...this.#notBackedUp.splice(0), ...this.#unsaved]
  }

  /** Call it as a backup begins, and call what it returns once that has succeeded. */
  markBackup(): () => void {
    const covered = new Set(this.#notBackedUp)
    return () => {
      this.#notBackedUp = this.#notBackedUp.filter((played) => !covered.has(played))
    }
  }

  /** What no disk would take is given up, so that it does not block the rest. */
  async #settles(saving: Promise<void>): Promise<boolean> {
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
