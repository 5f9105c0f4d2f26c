import { randomInt, randomUUID } from 'node:crypto'
import type { Arcade } from '../../arcade/arcade'
import type { Desk, Outcome } from '../../arcade/dispatch/feature'
import type { FinishedTurn } from '../../arcade/match/finished-turn'
import { Dice, seedDice } from '../../common/dice'
import { lessonCommands, type LessonCommand } from '../../protocol/lesson'
import type { Refusal } from '../../protocol/replies'
import type { View } from '../../protocol/view'
import type { Store } from '../../records/worker/operations'
import { FORMATS } from './formats'
import { partOf, type Sitting } from './lesson'
import { lessonLobby } from './lesson-activity'
import { Usher } from './lesson-runner'
import { LessonBook } from './lesson-store'
import { lessonView, registerOf } from './lesson-view'
import { estimates, readOptions, readPlan } from './planning'
import { newSitting } from './step-lesson'

type Named<Type> = Extract<LessonCommand, { type: Type }>
type Opening = Named<'lesson-estimate' | 'lesson-start'>

const NO_LESSON: Refusal = { code: 'no-lesson', reason: 'No lesson is running. Start one first.' }
const NO_CLASS: Refusal = { code: 'no-class', reason: 'There is no such class. Choose another.' }
const NO_PUPILS: Refusal = { code: 'no-pupils', reason: 'Nobody is here. Mark a pupil present.' }
const IN_PLAY: Refusal = { code: 'bout-on', reason: 'A bout is on the screen. Send `next`.' }

export class LessonDesk implements Desk<LessonCommand> {
  readonly commands = lessonCommands
  readonly #arcade: Arcade
  readonly #store: Store
  readonly #dice: Dice
  readonly #book: LessonBook
  readonly #usher: Usher
  /** Commands wait their turn, the first of them for the lesson that a restart broke off. */
  #latest: Promise<unknown>

  constructor(arcade: Arcade, store: Store, seed = randomInt(2 ** 32)) {
    this.#arcade = arcade
    this.#store = store
    this.#dice = new Dice(seedDice(seed))
    this.#book = new LessonBook(store)
    this.#usher = new Usher(arcade, this.#book)
    const lobby = lessonLobby(
      () => this.view().lesson ?? null,
      () => void this.handle({ type: 'lesson-next' }),
    )
    this.#book.changes.add(() => {
      arcade.setLobby(lobby, this.#book.sitting?.lesson.stage === 'running')
    })
    this.#latest = this.#book.reload()
  }

  handle(command: LessonCommand): Promise<Outcome> {
    return this.#inTurn(async () => {
      await this.#arcade.saving
      const outcome = await this.#apply(command)
      await this.#book.saved
      return outcome
    })
  }

  /** The same desk, after whose commands the lesson catches up with any renaming, erasing or restoring. */
  following(desk: Desk): Desk {
    return {
      commands: desk.commands,
      handle: async (command, principal) => {
        const outcome = await desk.handle(command, principal)
        await this.#inTurn(() => this.#catchUp())
        return outcome
      },
      view: (principal) => desk.view(principal),
      watch: (watcher) => desk.watch(watcher),
      close: () => desk.close?.(),
    }
  }

  /** A turn played on a pad, once it is in the records. */
  noteTurn(turn: FinishedTurn): void {
    this.#book.noteTurn(turn)
  }

  view(): Pick<View, 'lesson'> {
    const { sitting } = this.#book
    return { lesson: sitting && lessonView(sitting, this.#arcade.match) }
  }

  watch(watcher: () => void): () => void {
    return this.#book.changes.add(watcher)
  }

  close(): void {
    this.#usher.close()
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#latest.then(work)
    this.#latest = result.catch(() => undefined)
    return result
  }

  async #catchUp(): Promise<void> {
    await this.#book.reload()
    this.#usher.dropStale()
  }

  async #apply(command: LessonCommand): Promise<Outcome> {
    if (command.type === 'lesson-estimate' || command.type === 'lesson-start') {
      return this.#open(command)
    }
    const { sitting } = this.#book
    if (sitting && command.type === 'lesson-register') return { data: registerOf(sitting) }
    if (sitting && command.type === 'lesson-close') return this.#leave('closed')
    if (sitting?.lesson.stage !== 'running') return NO_LESSON
    switch (command.type) {
      case 'lesson-format': {
        const plan = readPlan(command)
        if ('ok' in plan) return plan
        this.#usher.clear()
        this.#book.step({ type: 'format', plan })
        await this.#catchUp()
        return undefined
      }
      case 'lesson-next':
        return this.#next(sitting)
      case 'lesson-hands':
        return this.#book.step({ type: 'hands', knew: command.knew })
      case 'lesson-pupil': {
        const { pupilId, action } = command
        const refusal = this.#book.step({ type: 'pupil', pupilId, action })
        if (!refusal && action !== 'arrive' && this.#isSeated(pupilId)) this.#usher.recall()
        return refusal
      }
      case 'lesson-void': {
        const { turnId, replay } = command
        const refusal = this.#book.step({ type: 'void', turnId, replay })
        const { matchId } = sitting.turns.find(({ id }) => id === turnId) ?? {}
        if (!refusal && matchId === this.#usher.match?.id) this.#usher.clear()
        return refusal
      }
      default:
        return this.#leave('summary')
    }
  }

  async #open(command: Opening): Promise<Outcome> {
    const { classId, absent } = command
    const roll = await this.#store.call('lessonClass', classId)
    if (!roll) return NO_CLASS
    const here = roll.pupils.filter(({ id }) => !absent.includes(id))
    if (command.type === 'lesson-estimate') {
      const options = readOptions(command.options)
      return 'ok' in options ? options : { data: estimates(options, here) }
    }
    const plan = readPlan(command)
    if ('ok' in plan) return plan
    if (here.length === 0) return NO_PUPILS
    const endsAt = Date.now() + command.minutes * 60_000
    const head = { id: randomUUID(), classId, endsAt, seed: this.#dice.seed() }
    this.#arcade.menu()
    this.#book.put(newSitting({ ...head, present: here.map(({ id }) => id) }, roll, plan))
    await this.#catchUp()
    return undefined
  }

  #next({ lesson }: Sitting): Refusal | undefined {
    if (!FORMATS[partOf(lesson).format].bouts) return this.#book.step({ type: 'question' })
    return this.#usher.match ? IN_PLAY : this.#usher.callNext()
  }

  #leave(stage: 'summary' | 'closed'): Refusal | undefined {
    this.#usher.clear()
    return this.#book.step({ type: 'stage', stage })
  }

  #isSeated(pupilId: number): boolean {
    const waiting = this.#usher.match?.players.filter(({ played }) => !played) ?? []
    return waiting.some(({ pupils }) => pupils.some(({ id }) => id === pupilId))
  }
}
