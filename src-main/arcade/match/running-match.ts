import type { Clock } from '../../common/clock'
import type { Effect } from '../../games/game'
import type { Refusal } from '../../protocol/refusals'
import { finishedTurn, type FinishedTurn, type Records } from './finished-turn'
import type { Match } from './match'
import { stepMatch, type MatchEvent } from './step-match'
import { deadlineHostMs } from './turn'

const LOOK_MS = 1000
/** A timer this late means that the computer slept, or stood still. */
const STALL_MS = 5000

export interface RunningParts {
  clock: Clock
  /** Without them, a turn is over the moment it ends. */
  records?: Records
  newId: () => string
}

export interface MatchListener {
  /** After each event or deadline, whether or not anything changed. */
  onStep(effects: Effect[]): void
  /** The turn has gone to the records, and is about to be shown as over. */
  onTurn?(turn: FinishedTurn): void
}

/** Keeps one match up with the clock, and has each turn saved before it is shown as over. */
export class RunningMatch {
  readonly #parts: RunningParts
  readonly #listener: MatchListener
  #match: Match
  #cancelTimer: (() => void) | undefined
  #saving: Promise<void> | null = null
  #isStopped = false
  #wakeHostMs = Infinity

  constructor(match: Match, parts: RunningParts, listener: MatchListener) {
    this.#match = match
    this.#parts = parts
    this.#listener = listener
  }

  get match(): Match {
    return this.#match
  }

  /** While a turn is being saved, the match refuses every event but a change of switches. */
  get saving(): Promise<void> | null {
    return this.#saving
  }

  step(event: MatchEvent): Refusal | undefined {
    if (this.#isStopped) return undefined
    const { clock } = this.#parts
    const effects: Effect[] = []
    const apply = (each: MatchEvent, hostMs = clock.nowMs()): Refusal | undefined => {
      const step = stepMatch(this.#match, each, hostMs)
      this.#match = step.match
      effects.push(...step.effects)
      return step.refusal
    }
    // Paused as of when it was last seen running, so that the stall costs the player no time.
    if (this.#hasStalled()) apply({ type: 'pause', cause: 'player' }, this.#wakeHostMs - 1)
    const refusal = apply(event)
    while ((deadlineHostMs(this.#match) ?? Infinity) <= clock.nowMs()) apply({ type: 'tick' })

    this.#wait(deadlineHostMs(this.#match))
    this.#listener.onStep(effects)
    if (this.#match.endedAtTurnMs !== null && !this.#saving) this.#save(this.#match.endedAtTurnMs)
    return refusal
  }

  /** A turn that is on its way to the records still gets there. */
  stop(): void {
    this.#isStopped = true
    this.#cancelTimer?.()
  }

  #hasStalled(): boolean {
    return this.#parts.clock.nowMs() - this.#wakeHostMs > STALL_MS
  }

  /** Waits in short stretches, so that it is known when a stall began. */
  #wait(dueHostMs: number | null): void {
    const { clock } = this.#parts
    this.#cancelTimer?.()
    this.#wakeHostMs = Infinity
    if (dueHostMs === null) return
    this.#wakeHostMs = Math.min(dueHostMs, clock.nowMs() + LOOK_MS)
    this.#cancelTimer = clock.at(this.#wakeHostMs, () => {
      if (this.#wakeHostMs === dueHostMs || this.#hasStalled()) this.step({ type: 'tick' })
      else this.#wait(dueHostMs)
    })
  }

  #save(durationMs: number): void {
    const { records, newId } = this.#parts
    const turn = finishedTurn(this.#match, newId(), durationMs)
    const show = (): void => {
      this.#saving = null
      this.#listener.onTurn?.(turn)
      this.step({ type: 'saved' })
    }
    if (records) this.#saving = records.saveTurn(turn).then(show)
    else show()
  }
}
