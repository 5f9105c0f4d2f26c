import type { FinishedTurn } from '../../arcade/match/finished-turn'
import { Watchers } from '../../common/listeners'
import type { Refusal } from '../../protocol/replies'
import type { Store } from '../../records/worker/operations'
import { partOf, type Sitting } from './lesson'
import { stepLesson, type LessonEvent } from './step-lesson'

/** Holds the open lesson, and keeps it in step with the records. */
export class LessonBook {
  readonly changes = new Watchers()
  readonly #store: Store
  #sitting: Sitting | null = null
  #saved: Promise<void> = Promise.resolve()

  constructor(store: Store) {
    this.#store = store
  }

  get sitting(): Sitting | null {
    return this.#sitting
  }

  /** Settles once the latest change has been written, or left to wait for the disk. */
  get saved(): Promise<void> {
    return this.#saved
  }

  /** Takes effect at once. The store keeps its calls in order, so no later turn overtakes it. */
  put(sitting: Sitting): void {
    const voided = sitting.turns.filter((turn) => turn.voided).map(({ id }) => id)
    // The store warns of a full disk, and saves this later, in order with the turns.
    this.#saved = this.#store
      .call('saveLesson', sitting.lesson, voided, Date.now())
      .catch(() => undefined)
    this.#hold(sitting.lesson.stage === 'closed' ? null : sitting)
  }

  step(event: LessonEvent): Refusal | undefined {
    const next = this.#sitting && stepLesson(this.#sitting, event)
    if (next && 'reason' in next) return next
    if (next) this.put(next)
    return undefined
  }

  noteTurn({ id, matchId, lessonId, pupilId, player, score }: FinishedTurn): void {
    const sitting = this.#sitting
    if (sitting?.lesson.id !== lessonId || sitting.turns.some((turn) => turn.id === id)) return
    const turn = { id, matchId, pupilId, player, score, voided: false }
    this.#hold({ ...sitting, turns: [...sitting.turns, turn] })
  }

  /** At the start, and after anything that may have renamed, erased or restored. */
  async reload(): Promise<void> {
    await this.#saved
    const before = this.#sitting
    // Records that cannot be read are no reason to stop a lesson.
    const loaded = await this.#read(before).catch(() => before)
    if (this.#sitting !== before) return this.reload()
    if (JSON.stringify(loaded) !== JSON.stringify(before)) this.#hold(loaded)
  }

  async #read(held: Sitting | null): Promise<Sitting | null> {
    // With a full disk the lesson goes on in memory, which is then ahead of the records.
    const sitting = await this.#store.call('openLesson').catch(() => this.#withFreshRoll(held))
    if (!sitting || !partOf(sitting.lesson).options.adaptive) return sitting
    const pupils = sitting.pupils.map(async (pupil) => ({
      ...pupil,
      weakFacts: await this.#store.call('weakFacts', pupil.id),
    }))
    return { ...sitting, pupils: await Promise.all(pupils) }
  }

  async #withFreshRoll(held: Sitting | null): Promise<Sitting | null> {
    const roll = held && (await this.#store.call('lessonClass', held.lesson.classId))
    return held && roll && { ...held, ...roll }
  }

  #hold(sitting: Sitting | null): void {
    this.#sitting = sitting
    this.changes.tell()
  }
}
