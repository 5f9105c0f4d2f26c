import { classResult, freePlay } from '../../arcade/activity'
import pLimit from 'p-limit'
import type { Arcade } from '../../arcade/arcade'
import type { Feature, Outcome } from '../../arcade/dispatch/feature'
import type { Principal } from '../../arcade/dispatch/rights'
import type { FinishedTurn, Records } from '../../arcade/match/finished-turn'
import { lcdOnly } from '../../arcade/panel/outputs'
import type { Clock } from '../../common/clock'
import type { Listeners } from '../../common/listeners'
import { padCommands, raceCommands, type PadCommand, type RaceCommand } from '../../protocol/pads'
import { failure, refusal } from '../../protocol/refusals'
import type { View } from '../../protocol/view'
import type { Store } from '../../records/worker/operations'
import type { ClassChanges } from '../classes/classes-feature'
import type { LessonFeature } from '../lessons/lesson-feature'
import { readOptions } from '../lessons/planning'
import { hearPad } from './pad-commands'
import { Race } from './race'
import type { Roll, Seating } from './seating'

type RaceStart = Extract<RaceCommand, { type: 'race-start' }>

const NO_CHOICES = failure('bad-command', 'choices: pads type their answers. Leave it out.')

export interface PadsParts {
  arcade: Arcade
  store: Store & Records
  clock: Clock
  seating: Seating
  lessons: LessonFeature
  classChanges: ClassChanges
}

/** The teacher's commands for the pads and their race. */
export class PadsFeature implements Feature<PadCommand | RaceCommand> {
  readonly commands = [...padCommands, ...raceCommands]
  readonly changes: Listeners
  readonly #parts: PadsParts
  readonly #seating: Seating
  readonly #queue = pLimit(1)
  /** The class whose names the pads offer. It stays when a lesson ends, so that nobody loses their name. */
  #classId: number | null = null
  /** Whether the latest race is adaptive, and so needs each pupil's weak facts. */
  #isAdaptive = false

  constructor(parts: PadsParts) {
    const { arcade, seating, lessons, classChanges } = parts
    this.#parts = parts
    this.#seating = seating
    this.changes = seating.changes
    const result = classResult(freePlay(arcade))
    arcade.addActivity({
      name: 'race',
      isClassOn: () => seating.isRacing,
      wantsScreen: (match) => !match && seating.race !== null,
      waitingScreen: () => ({
        id: seating.isRacing ? 'race' : 'race over',
        isResult: !seating.isRacing,
      }),
      outputs: (t) =>
        seating.isRacing
          ? lcdOnly(t('lcd.lesson.race'), t('lcd.lesson.usePads'))
          : result.outputs(t),
      input: (input, byHand) =>
        seating.isRacing ? refusal('race-on') : result.input(input, byHand),
    })
    lessons.changes.add(() => {
      const classId = lessons.running?.classId ?? this.#classId
      if (classId === this.#classId) return
      this.#classId = classId
      void this.#queue(() => this.#catchUp())
    })
    classChanges.add(({ isRestore }) =>
      this.#queue(() => {
        if (isRestore) seating.setRoll(null)
        return this.#catchUp()
      }),
    )
    arcade.languageChanges.add(() => seating.noteTurn(null))
  }

  handle(command: PadCommand | RaceCommand, principal: Principal): Promise<Outcome> {
    if (command.type === 'pad-name' || command.type === 'pad-answer') {
      return hearPad(this.#seating, principal.role === 'pad' ? principal.padId : '', command)
    }
    return this.#queue(async () => {
      const outcome = await this.#apply(command)
      this.#parts.arcade.refresh()
      this.#seating.projector.now()
      return outcome
    })
  }

  view(): Pick<View, 'pads'> {
    return { pads: this.#seating.view() }
  }

  close(): void {
    const { race, projector } = this.#seating
    void race?.stop().then(() => projector.cancel())
    projector.cancel()
  }

  async #apply(command: RaceCommand): Promise<Outcome> {
    const seating = this.#seating
    const { room, race } = seating
    switch (command.type) {
      case 'pads-class':
        return this.#chooseClass(command.classId)
      case 'pads-door':
        room.isOpen = command.open
        return undefined
      case 'pads-limit':
        room.limit = command.limit
        return undefined
      case 'pads-remove':
      case 'pads-free': {
        const pad = room.pad(command.padId)
        if (pad) seating.sendAway(pad, { keepSeat: command.type === 'pads-free' })
        return pad ? undefined : refusal('no-pad')
      }
      case 'race-start':
        return this.#start(command)
      case 'race-pause':
        return race ? race.pause() : refusal('no-race')
      case 'race-resume':
        return race ? race.resume() : refusal('no-race')
      case 'race-stop':
      case 'race-close':
        if (!race) return refusal('no-race')
        await race.stop()
        if (command.type === 'race-close') seating.setRace(null)
        return undefined
    }
  }

  async #chooseClass(classId: number | null): Promise<Outcome> {
    if (classId !== this.#classId) {
      if (this.#parts.lessons.running) return refusal('lesson-on')
      if (this.#seating.isRacing) return refusal('race-on')
    }
    if (classId !== null && !(await this.#readRoll(classId))) return refusal('no-class')
    this.#classId = classId
    await this.#catchUp()
    return undefined
  }

  async #start({ format, seconds, goal, padIds, ...asked }: RaceStart): Promise<Outcome> {
    const { arcade, clock } = this.#parts
    const seating = this.#seating
    if (padIds && format !== 'duel') return failure('bad-command', 'padIds: only a duel has them.')
    const options = readOptions({ ...asked.options, mode: 'timed', seconds })
    if ('ok' in options) return options
    if (options.choices) return NO_CHOICES
    if (this.#seating.isRacing) return refusal('race-on')
    this.#isAdaptive = options.adaptive
    await this.#catchUp()

    const players = seating.room.pads.flatMap(({ id, player }) =>
      player && (padIds?.includes(id) ?? true) ? [player] : [],
    )
    if (format === 'duel' && players.length !== 2) return refusal('not-two')
    if (players.length < (format === 'teams' ? 2 : 1)) return refusal('no-pads')
    const race = new Race(
      { format, options, goal, lessonId: this.#parts.lessons.running?.id },
      players,
      {
        arcade,
        clock,
        records: { saveTurn: (turn) => this.#save(turn) },
        onChange(playerKey) {
          seating.noteTurn(playerKey)
          if (playerKey === null) arcade.refresh()
        },
      },
    )
    seating.setRace(race)
    arcade.menu()
    return undefined
  }

  /** Saves nothing for a pad that gave no answer. A race's turns differ in length, so none goes on a score table. */
  async #save(turn: FinishedTurn): Promise<void> {
    if (!turn.answers?.length) return
    await this.#parts.store.saveTurn({ ...turn, ranking: null })
    this.#parts.lessons.noteTurn(turn)
  }

  async #catchUp(): Promise<void> {
    const seating = this.#seating
    // If the records cannot be read, the race goes on with the class list that it has.
    seating.setRoll(await this.#readRoll(this.#classId).catch(() => seating.roll))
  }

  async #readRoll(id: number | null): Promise<Roll | null> {
    const { store } = this.#parts
    const roll = id === null ? null : await store.call('lessonClass', id)
    if (id === null || !roll) return null
    const pupils = roll.pupils.map(async (pupil) =>
      this.#isAdaptive ? { ...pupil, weakFacts: await store.call('weakFacts', pupil.id) } : pupil,
    )
    return { id, className: roll.className, pupils: await Promise.all(pupils) }
  }
}
