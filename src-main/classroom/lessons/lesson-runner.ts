import type { Arcade } from '../../arcade/arcade'
import type { Match } from '../../arcade/match/match'
import { itemAt } from '../../common/lists'
import type { Seat } from '../../games/game'
import { mindSolve } from '../../games/mind-solve'
import type { Refusal } from '../../protocol/refusals'
import { FORMATS } from './formats'
import {
  boutOf,
  isTurnOf,
  nameOf,
  partOf,
  presentOf,
  TEAM_NAMES,
  type BookedBout,
  type BoutSeat,
  type OpenLesson,
} from './lesson'
import type { LessonStore } from './lesson-store'
import { nextBout, partState } from './line-up'
import { ALL_DONE } from './step-lesson'

/** Puts the lesson's bouts on the screen, one after another. */
export class LessonRunner {
  readonly #arcade: Arcade
  readonly #book: LessonStore
  readonly #undos: (() => void)[]

  /** It must watch the arcade before the door does, so that no screen sees a round 2. */
  constructor(arcade: Arcade, book: LessonStore) {
    this.#arcade = arcade
    this.#book = book
    this.#undos = [
      arcade.turns.add((turn) => book.noteTurn(turn)),
      arcade.watch(() => this.#follow()),
    ]
  }

  /** The match on the screen, if a lesson put it there. */
  get match(): Match | null {
    return this.#arcade.match?.lessonId ? this.#arcade.match : null
  }

  callNext(): Refusal | undefined {
    const { open } = this.#book
    const part = open && partOf(open.lesson)
    const bout = open && nextBout(partState(open))
    if (!part || !bout) {
      this.clear()
      return ALL_DONE
    }
    this.#arcade.start({
      game: mindSolve,
      seats: bout.seats.map((seat) => seatOf(open, seat)),
      options: FORMATS[part.format].bouts?.options(part, bout),
      lessonId: open.lesson.id,
    })
    const matchId = this.#arcade.match?.id ?? ''
    return this.#book.step({ type: 'booked', bout: { ...bout, matchId } })
  }

  clear(): void {
    if (this.match) this.#arcade.menu()
  }

  /** After the queue has changed: a bout that is waiting to start gives way to the right one. */
  recall(): void {
    if (this.match?.phase === 'ready') this.callNext()
  }

  /** After the records have changed under it. A turn in play outlives a mere change of name. */
  dropStale(): void {
    const { match } = this
    const { open } = this.#book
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
      this.recall()
    }
  }

  close(): void {
    for (const undo of this.#undos) undo()
  }

  #bout(): BookedBout | undefined {
    const { open } = this.#book
    return open ? boutOf(partOf(open.lesson), this.match?.id) : undefined
  }

  #follow(): void {
    const { match } = this
    const bout = this.#bout()
    if (!match || !bout || match.endedAtTurnMs !== null) return
    if (match.round > 1) {
      this.callNext()
      return
    }
    // `restart` and `reset` take a finished turn back, so its first attempt is void.
    const again = bout.seats.filter((_, seat) => !itemAt(match.players, seat).played)
    for (const turn of this.#book.open?.turns ?? []) {
      if (turn.matchId !== match.id || turn.voided) continue
      if (again.some((seat) => isTurnOf(seat, turn))) {
        this.#book.step({ type: 'void', turnId: turn.id, replay: true })
      }
    }
  }
}

function seatOf(open: OpenLesson, { team, pupils }: BoutSeat): Seat {
  return {
    name: team === null ? nameOf(open, pupils[0]) : itemAt(TEAM_NAMES, team),
    pupils: pupils.flatMap((id) => open.pupils.filter((pupil) => pupil.id === id)),
  }
}
