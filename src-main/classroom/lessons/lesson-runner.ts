import type { Arcade } from '../../arcade/arcade'
import type { Match } from '../../arcade/match/match'
import { itemAt } from '../../common/lists'
import type { Seat } from '../../games/game'
import { mindSolve } from '../../games/mind-solve'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { Translate } from '../../protocol/words'
import { FORMATS } from './formats'
import {
  boutOf,
  isTurnOf,
  nameOf,
  partOf,
  presentOf,
  type BookedBout,
  type BoutSeat,
  type OpenLesson,
} from './lesson'
import type { LessonStore } from './lesson-store'
import { nextBout, partState } from './line-up'

/** Puts the lesson's bouts on the screen, one after another. */
export class LessonRunner {
  readonly #arcade: Arcade
  readonly #lessons: LessonStore
  readonly #undos: (() => void)[]

  constructor(arcade: Arcade, lessons: LessonStore) {
    this.#arcade = arcade
    this.#lessons = lessons
    this.#undos = [
      arcade.turns.add((turn) => lessons.noteTurn(turn)),
      arcade.changes.add(() => this.#voidRestartedTurns()),
    ]
  }

  /** The match on the screen, if a lesson put it there. */
  get match(): Match | null {
    return this.#arcade.match?.lessonId ? this.#arcade.match : null
  }

  startNextBout(): Refusal | undefined {
    const { open } = this.#lessons
    const part = open && partOf(open.lesson)
    const bout = open && nextBout(partState(open))
    if (!part || !bout) {
      this.clear()
      return refusal('format-done')
    }
    this.#arcade.start({
      game: mindSolve,
      seats: bout.seats.map((seat) => seatOf(open, seat, this.#arcade.t)),
      options: FORMATS[part.format].bouts?.options(part, bout),
      bestOf: 1,
      lessonId: open.lesson.id,
    })
    const matchId = this.#arcade.match?.id ?? ''
    return this.#lessons.step({ type: 'booked', bout: { ...bout, matchId } })
  }

  clear(): void {
    if (this.match) this.#arcade.menu()
  }

  /** Call it after the queue has changed. A bout that has not begun is replaced by the one now due. */
  replaceWaitingBout(): void {
    if (this.match?.phase === 'ready') this.startNextBout()
  }

  /** Call it after the class has changed. It clears a bout with an erased pupil, and renews one that has not begun. */
  dropStale(): void {
    const { match } = this
    const { open } = this.#lessons
    if (!match) return
    const bout = this.#bout()
    const listed = new Set(open?.pupils.map(({ id }) => id))
    if (!open || !bout?.seats.every(({ pupils }) => pupils.every((id) => listed.has(id)))) {
      this.clear()
      return
    }
    const pupils = match.players.flatMap((player) => player.pupils)
    const present = presentOf(open)
    if (pupils.some(({ id, name }) => name !== nameOf(open, id) || !present.includes(id))) {
      this.replaceWaitingBout()
    }
  }

  close(): void {
    for (const undo of this.#undos) undo()
  }

  #bout(): BookedBout | undefined {
    const { open } = this.#lessons
    return open ? boutOf(partOf(open.lesson), this.match?.id) : undefined
  }

  /** `restart` and `reset` take a finished turn back, so its first attempt becomes void. */
  #voidRestartedTurns(): void {
    const { match } = this
    const bout = this.#bout()
    if (!match || !bout || match.endedAtTurnMs !== null) return

    const again = bout.seats.filter((_, seat) => !itemAt(match.players, seat).played)
    for (const turn of this.#lessons.open?.turns ?? []) {
      if (turn.matchId !== match.id || turn.voided) continue
      if (again.some((seat) => isTurnOf(seat, turn))) {
        this.#lessons.step({ type: 'void', turnId: turn.id, replay: true })
      }
    }
  }
}

function seatOf(open: OpenLesson, { team, pupils }: BoutSeat, t: Translate): Seat {
  return {
    name: team === null ? nameOf(open, pupils[0]) : t('names.team', { team }),
    team: team ?? undefined,
    pupils: pupils.flatMap((id) => open.pupils.filter((pupil) => pupil.id === id)),
  }
}
