import type { Arcade } from '../../arcade/arcade'
import type { Match } from '../../arcade/match/match'
import { itemAt } from '../../common/lists'
import type { Seat } from '../../games/game'
import { mindSolve } from '../../games/mind-solve'
import type { Refusal } from '../../protocol/replies'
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
  type Sitting,
} from './lesson'
import type { LessonBook } from './lesson-store'
import { nextBout, standingOf } from './line-up'
import { ALL_DONE } from './step-lesson'

/** Puts the lesson's bouts on the screen, one after another. */
export class Usher {
  readonly #arcade: Arcade
  readonly #book: LessonBook
  readonly #undos: (() => void)[]

  /** It must watch the arcade before the door does, so that no screen sees a round 2. */
  constructor(arcade: Arcade, book: LessonBook) {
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
    const { sitting } = this.#book
    const part = sitting && partOf(sitting.lesson)
    const bout = sitting && nextBout(standingOf(sitting))
    if (!part || !bout) {
      this.clear()
      return ALL_DONE
    }
    this.#arcade.start({
      game: mindSolve,
      seats: bout.seats.map((seat) => seatOf(sitting, seat)),
      options: FORMATS[part.format].bouts?.options(part, bout),
      lessonId: sitting.lesson.id,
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
    const { sitting } = this.#book
    if (!match) return
    const bout = this.#bout()
    const listed = new Set(sitting?.pupils.map(({ id }) => id))
    if (!sitting || !bout?.seats.every(({ pupils }) => pupils.every((id) => listed.has(id)))) {
      this.clear()
      return
    }
    const pupils = match.players.flatMap((player) => player.pupils)
    const present = presentOf(sitting)
    if (pupils.some(({ id, name }) => name !== nameOf(sitting, id) || !present.includes(id))) {
      this.recall()
    }
  }

  close(): void {
    for (const undo of this.#undos) undo()
  }

  #bout(): BookedBout | undefined {
    const { sitting } = this.#book
    return sitting ? boutOf(partOf(sitting.lesson), this.match?.id) : undefined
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
    for (const turn of this.#book.sitting?.turns ?? []) {
      if (turn.matchId !== match.id || turn.voided) continue
      if (again.some((seat) => isTurnOf(seat, turn))) {
        this.#book.step({ type: 'void', turnId: turn.id, replay: true })
      }
    }
  }
}

function seatOf(sitting: Sitting, { team, pupils }: BoutSeat): Seat {
  return {
    name: team === null ? nameOf(sitting, pupils[0]) : itemAt(TEAM_NAMES, team),
    pupils: pupils.flatMap((id) => sitting.pupils.filter((pupil) => pupil.id === id)),
  }
}
