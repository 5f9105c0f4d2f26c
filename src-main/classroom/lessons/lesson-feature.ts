import { randomInt, randomUUID } from 'node:crypto'
import type { Arcade } from '../../arcade/arcade'
import type { Feature, Outcome } from '../../arcade/dispatch/feature'
import type { FinishedTurn } from '../../arcade/match/finished-turn'
import { Dice, seedDice } from '../../common/dice'
import { lessonCommands, type LessonCommand } from '../../protocol/lesson'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { View } from '../../protocol/view'
import type { ConsoleStore } from '../../records/worker/operations'
import { FORMATS } from './formats'
import { partOf, type OpenLesson } from './lesson'
import { lessonLobby } from './lesson-activity'
import { LessonRunner } from './lesson-runner'
import { LessonStore } from './lesson-store'
import { lessonView, registerOf } from './lesson-view'
import { estimates, readOptions, readPlan } from './planning'
import { newLesson } from './step-lesson'

type Named<Type> = Extract<LessonCommand, { type: Type }>
type Opening = Named<'lesson-estimate' | 'lesson-start'>

const NO_LESSON = refusal('no-lesson')
const NO_CLASS = refusal('no-class')
const NO_PUPILS = refusal('no-pupils')
const IN_PLAY = refusal('bout-on')

export class LessonFeature implements Feature<LessonCommand> {
  readonly commands = lessonCommands
  readonly #arcade: Arcade
  readonly #store: ConsoleStore
  readonly #dice: Dice
  readonly #book: LessonStore
  readonly #runner: LessonRunner
  /** Commands wait their turn, the first of them for the lesson that a restart broke off. */
  #latest: Promise<unknown>

  constructor(arcade: Arcade, store: ConsoleStore, seed = randomInt(2 ** 32)) {
    this.#arcade = arcade
    this.#store = store
    this.#dice = new Dice(seedDice(seed))
    this.#book = new LessonStore(store)
    this.#runner = new LessonRunner(arcade, this.#book)
    const lobby = lessonLobby(
      () => this.view().lesson ?? null,
      () => void this.handle({ type: 'lesson-next' }),
    )
    this.#book.changes.add(() => {
      arcade.setLobby(lobby, this.#book.open?.lesson.stage === 'running')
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

  /** The same feature, after whose commands the lesson catches up with any renaming, erasing or restoring. */
  following(feature: Feature): Feature {
    return {
      commands: feature.commands,
      handle: async (command, principal) => {
        const outcome = await feature.handle(command, principal)
        await this.#inTurn(() => this.#catchUp())
        return outcome
      },
      view: (principal) => feature.view(principal),
      watch: (listener) => feature.watch(listener),
      close: () => feature.close?.(),
    }
  }

  /** A turn played on a pad, once it is in the records. */
  noteTurn(turn: FinishedTurn): void {
    this.#book.noteTurn(turn)
  }

  view(): Pick<View, 'lesson'> {
    const { open } = this.#book
    return { lesson: open && lessonView(open, this.#arcade.match) }
  }

  watch(listener: () => void): () => void {
    return this.#book.changes.add(listener)
  }

  close(): void {
    this.#runner.close()
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#latest.then(work)
    this.#latest = result.catch(() => undefined)
    return result
  }

  async #catchUp(): Promise<void> {
    await this.#book.reload()
    this.#runner.dropStale()
  }

  async #apply(command: LessonCommand): Promise<Outcome> {
    if (command.type === 'lesson-estimate' || command.type === 'lesson-start') {
      return this.#open(command)
    }
    const { open } = this.#book
    if (open && command.type === 'lesson-register') return { data: registerOf(open) }
    if (open && command.type === 'lesson-close') return this.#leave('closed')
    if (open?.lesson.stage !== 'running') return NO_LESSON
    switch (command.type) {
      case 'lesson-format': {
        const plan = readPlan(command)
        if ('ok' in plan) return plan
        this.#runner.clear()
        this.#book.step({ type: 'format', plan })
        await this.#catchUp()
        return undefined
      }
      case 'lesson-next':
        return this.#next(open)
      case 'lesson-hands':
        return this.#book.step({ type: 'hands', knew: command.knew })
      case 'lesson-pupil': {
        const { pupilId, action } = command
        const refusal = this.#book.step({ type: 'pupil', pupilId, action })
        if (!refusal && action !== 'arrive' && this.#isSeated(pupilId)) this.#runner.recall()
        return refusal
      }
      case 'lesson-void': {
        const { turnId, replay } = command
        const refusal = this.#book.step({ type: 'void', turnId, replay })
        const { matchId } = open.turns.find(({ id }) => id === turnId) ?? {}
        if (!refusal && matchId === this.#runner.match?.id) this.#runner.clear()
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
    this.#book.put(newLesson({ ...head, present: here.map(({ id }) => id) }, roll, plan))
    await this.#catchUp()
    return undefined
  }

  #next({ lesson }: OpenLesson): Refusal | undefined {
    if (!FORMATS[partOf(lesson).format].bouts) return this.#book.step({ type: 'question' })
    return this.#runner.match ? IN_PLAY : this.#runner.callNext()
  }

  #leave(stage: 'summary' | 'closed'): Refusal | undefined {
    this.#runner.clear()
    return this.#book.step({ type: 'stage', stage })
  }

  #isSeated(pupilId: number): boolean {
    const waiting = this.#runner.match?.players.filter(({ played }) => !played) ?? []
    return waiting.some(({ pupils }) => pupils.some(({ id }) => id === pupilId))
  }
}
