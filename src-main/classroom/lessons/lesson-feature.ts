import { randomInt, randomUUID } from 'node:crypto'
import pLimit from 'p-limit'
import type { Arcade } from '../../arcade/arcade'
import type { Feature, Outcome } from '../../arcade/dispatch/feature'
import type { FinishedTurn } from '../../arcade/match/finished-turn'
import { Dice, seedDice } from '../../common/dice'
import type { Listeners } from '../../common/listeners'
import { lessonCommands, type LessonCommand } from '../../protocol/lesson'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { View } from '../../protocol/view'
import type { ConsoleStore } from '../../records/worker/operations'
import type { ClassChanges } from '../classes/classes-feature'
import { FORMATS } from './formats'
import { partOf, type Lesson, type OpenLesson } from './lesson'
import { lessonActivities } from './lesson-activity'
import { LessonRunner } from './lesson-runner'
import { LessonStore } from './lesson-store'
import { lessonView, registerOf } from './lesson-view'
import { estimates, readOptions, readPlan } from './planning'
import { newLesson } from './step-lesson'

type Named<Type> = Extract<LessonCommand, { type: Type }>
type Opening = Named<'lesson-estimate' | 'lesson-start'>

export interface LessonParts {
  arcade: Arcade
  store: ConsoleStore
  classChanges: ClassChanges
  /** Whether a race is on. With a class, only among those outside that class. */
  isRaceOn: (outsideClassId?: number) => boolean
  seed?: number
}

/** The teacher's commands for a lesson, and its part of the view. */
export class LessonFeature implements Feature<LessonCommand> {
  readonly commands = lessonCommands
  readonly changes: Listeners
  readonly #parts: LessonParts
  readonly #arcade: Arcade
  readonly #dice: Dice
  readonly #lessons: LessonStore
  readonly #runner: LessonRunner
  readonly #queue = pLimit(1)

  constructor(parts: LessonParts) {
    const { arcade, store, classChanges, seed = randomInt(2 ** 32) } = parts
    this.#parts = parts
    this.#arcade = arcade
    this.#dice = new Dice(seedDice(seed))
    this.#lessons = new LessonStore(store)
    this.changes = this.#lessons.changes
    this.#runner = new LessonRunner(arcade, this.#lessons)
    const activities = lessonActivities({
      arcade,
      lesson: () => this.#lessons.open?.lesson,
      view: () => this.view().lesson ?? null,
      goOn: () => void this.handle({ type: 'lesson-next' }),
      startNextBout: () => this.#runner.startNextBout(),
    })
    for (const activity of activities) arcade.addActivity(activity)
    this.changes.add(() => arcade.refresh())
    classChanges.add(() => this.#queue(() => this.#catchUp()))
    // First in the queue, so that a lesson that a restart broke off is back before any command.
    void this.#queue(() => this.#lessons.reload())
  }

  handle(command: LessonCommand): Promise<Outcome> {
    return this.#queue(async () => {
      await this.#arcade.saving
      const earlier = this.#lessons.saved
      const outcome = await this.#apply(command)
      const { saved } = this.#lessons
      const refused = await saved
      return outcome ?? (saved === earlier ? undefined : refused)
    })
  }

  /** Null unless a lesson is under way. */
  get running(): Lesson | null {
    const lesson = this.#lessons.open?.lesson
    return lesson?.stage === 'running' ? lesson : null
  }

  /** Adds a turn that was played on a pad to the lesson, once it has been saved. */
  noteTurn(turn: FinishedTurn): void {
    this.#lessons.noteTurn(turn)
  }

  view(): Pick<View, 'lesson'> {
    const { open } = this.#lessons
    return { lesson: open && lessonView(open, this.#arcade.match, this.#arcade.t) }
  }

  close(): void {
    this.#runner.close()
  }

  async #catchUp(): Promise<void> {
    await this.#lessons.reload()
    this.#runner.dropStale()
  }

  async #apply(command: LessonCommand): Promise<Outcome> {
    if (command.type === 'lesson-estimate' || command.type === 'lesson-start') {
      return this.#open(command)
    }
    // `roster import` may have added pupils from outside this process.
    if (command.type === 'lesson-register') await this.#catchUp()
    const { open } = this.#lessons
    if (open && command.type === 'lesson-register') return { data: registerOf(open) }
    if (open && command.type === 'lesson-close') return this.#leave('closed')
    if (open?.lesson.stage !== 'running') return refusal('no-lesson')
    switch (command.type) {
      case 'lesson-format': {
        const plan = readPlan(command)
        if ('ok' in plan) return plan
        this.#runner.clear()
        this.#lessons.step({ type: 'format', plan })
        await this.#catchUp()
        return undefined
      }
      case 'lesson-next':
        return this.#parts.isRaceOn() ? refusal('race-on') : this.#next(open)
      case 'lesson-hands':
        return this.#lessons.step({ type: 'hands', knew: command.knew })
      case 'lesson-pupil': {
        const { pupilId, action } = command
        const refusal = this.#lessons.step({ type: 'pupil', pupilId, action })
        if (!refusal && action !== 'arrive' && this.#isSeated(pupilId))
          this.#runner.replaceWaitingBout()
        return refusal
      }
      case 'lesson-void': {
        const { turnId, replay } = command
        const refusal = this.#lessons.step({ type: 'void', turnId, replay })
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
    // Starting a lesson for another class would take the racers' names off their pads.
    if (command.type === 'lesson-start' && this.#parts.isRaceOn(classId)) return refusal('race-on')
    const roll = await this.#parts.store.call('lessonClass', classId)
    if (!roll) return refusal('no-class')
    const here = roll.pupils.filter(({ id }) => !absent.includes(id))
    if (command.type === 'lesson-estimate') {
      const options = readOptions(command.options)
      return 'ok' in options ? options : { data: estimates(options, here) }
    }
    const plan = readPlan(command)
    if ('ok' in plan) return plan
    if (here.length === 0) return refusal('no-pupils')
    const endsAt = Date.now() + command.minutes * 60_000
    const head = { id: randomUUID(), classId, endsAt, seed: this.#dice.seed() }
    this.#arcade.menu()
    this.#lessons.put(newLesson({ ...head, present: here.map(({ id }) => id) }, roll, plan))
    await this.#catchUp()
    return undefined
  }

  #next({ lesson }: OpenLesson): Refusal | undefined {
    if (!FORMATS[partOf(lesson).format].bouts) return this.#lessons.step({ type: 'question' })
    return this.#runner.match ? refusal('bout-on') : this.#runner.startNextBout()
  }

  #leave(stage: 'summary' | 'closed'): Refusal | undefined {
    this.#runner.clear()
    return this.#lessons.step({ type: 'stage', stage })
  }

  #isSeated(pupilId: number): boolean {
    const waiting = this.#runner.match?.players.filter(({ played }) => !played) ?? []
    return waiting.some(({ pupils }) => pupils.some(({ id }) => id === pupilId))
  }
}
