import { randomUUID } from 'node:crypto'
import pLimit from 'p-limit'
import type { Arcade } from '../../arcade/arcade'
import type { Feature, Outcome, PadAccess } from '../../arcade/dispatch/feature'
import type { Principal } from '../../arcade/dispatch/rights'
import type { FinishedTurn } from '../../arcade/match/finished-turn'
import type { Clock } from '../../common/clock'
import type { Command } from '../../protocol/commands'
import type { LessonView } from '../../protocol/lesson'
import { padCommands, raceCommands, type RaceCommand } from '../../protocol/pads'
import { playCommands } from '../../protocol/play'
import { failure, refusal } from '../../protocol/refusals'
import type { View } from '../../protocol/view'
import type { Store } from '../../records/worker/operations'
import type { LessonFeature } from '../lessons/lesson-feature'
import { readOptions } from '../lessons/planning'
import { hearPad, operate, padAccess } from './pad-commands'
import { Race } from './race'
import { Seating, type Roll } from './seating'

type RaceStart = Extract<RaceCommand, { type: 'race-start' }>

const NO_RACE = refusal('no-race')
const RACE_ON = refusal('race-on')
const NO_PAD = refusal('no-pad')
const NO_CLASS = refusal('no-class')
const IN_LESSON = refusal('lesson-on')
const NOT_TWO = refusal('not-two')
const TOO_FEW = refusal('no-pads')
const NO_CHOICES = failure('bad-command', 'choices: pads type their answers. Leave it out.')

export interface PadsParts {
  arcade: Arcade
  store: Store
  clock: Clock
  lessons: LessonFeature
}

/** The teacher's hand on the pads and their race. */
export class PadsFeature implements Feature {
  readonly commands = [...padCommands, ...raceCommands]
  readonly pads: PadAccess
  readonly #parts: PadsParts
  readonly #seating: Seating
  readonly #queue = pLimit(1)
  readonly #unwatch: () => void
  /** It stays when a lesson ends, so that nobody loses their name. */
  #classId: number | null = null
  /** Of the latest race, which then needs each pupil's weak facts. */
  #isAdaptive = false

  constructor(parts: PadsParts) {
    this.#parts = parts
    this.#seating = new Seating(parts.clock)
    this.pads = padAccess(this.#seating)
    this.#unwatch = parts.lessons.watch(() => {
      const classId = this.#lesson()?.classId ?? this.#classId
      if (classId === this.#classId) return
      this.#classId = classId
      void this.#queue(() => this.#catchUp())
    })
  }

  claims(command: Command, { role }: Principal): boolean {
    // Taken only to be refused: another class would put the racers off their pads.
    if (command.type === 'lesson-start')
      return this.#isRacing() && command.classId !== this.#classId
    const { type, matchId } = command
    if (role !== 'operator' || !this.#seating.race?.racerAt(matchId)) return false
    return playCommands.some(({ shape }) => shape.type.value === type)
  }

  handle(command: Command, principal: Principal): Outcome | Promise<Outcome> {
    if (command.type === 'lesson-start') return RACE_ON
    if (command.type === 'pad-name' || command.type === 'pad-answer') {
      return hearPad(this.#seating, principal.role === 'pad' ? principal.padId : '', command)
    }
    return this.#queue(async () => {
      const outcome = await this.#apply(command)
      this.#seating.projector.now()
      return outcome
    })
  }

  /** The same feature, after whose commands the pads catch up with any renaming, erasing or restoring. */
  following(feature: Feature): Feature {
    return {
      ...feature,
      handle: async (command, principal) => {
        const isRestore = command.type === 'records-restore'
        if (isRestore && this.#isRacing()) return RACE_ON
        const outcome = await feature.handle(command, principal)
        await this.#queue(async () => {
          // In other records, the same ids may be other pupils'.
          if (isRestore && (!outcome || 'data' in outcome)) this.#seating.setRoll(null)
          await this.#catchUp()
        })
        return outcome
      },
    }
  }

  view(): Pick<View, 'pads'> {
    return { pads: this.#seating.view() }
  }

  watch(listener: () => void): () => void {
    return this.#seating.changes.add(listener)
  }

  close(): void {
    const { race, projector } = this.#seating
    this.#unwatch()
    void race?.stop().then(() => projector.cancel())
    projector.cancel()
  }

  async #apply(command: Command): Promise<Outcome> {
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
        return pad ? undefined : NO_PAD
      }
      case 'race-start':
        return this.#start(command)
      case 'race-pause':
        return race ? race.pause() : NO_RACE
      case 'race-resume':
        return race ? race.resume() : NO_RACE
      case 'race-stop':
      case 'race-close':
        if (!race) return NO_RACE
        await race.stop()
        if (command.type === 'race-close') seating.setRace(null)
        return undefined
      default: {
        const racer = race?.racerAt(command.matchId)
        if (!racer) return NO_RACE
        return operate(racer, command) ?? { data: racer.view(this.#parts.clock.nowMs()) }
      }
    }
  }

  async #chooseClass(classId: number | null): Promise<Outcome> {
    if (classId === this.#classId) return undefined
    if (this.#lesson()) return IN_LESSON
    if (this.#isRacing()) return RACE_ON
    if (classId !== null && !(await this.#readRoll(classId))) return NO_CLASS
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
    if (this.#isRacing()) return RACE_ON
    this.#isAdaptive = options.adaptive
    await this.#catchUp()

    const players = seating.room.pads.flatMap(({ id, player }) =>
      player && (padIds?.includes(id) ?? true) ? [player] : [],
    )
    if (format === 'duel' && players.length !== 2) return NOT_TWO
    if (players.length < (format === 'teams' ? 2 : 1)) return TOO_FEW
    arcade.menu()
    const race = new Race({ format, options, goal, lessonId: this.#lesson()?.id }, players, {
      clock,
      newId: randomUUID,
      records: { saveTurn: (turn) => this.#save(turn) },
      newMatch: (request) => arcade.newMatch(request),
      onChange: (playerKey) => seating.noteTurn(playerKey),
    })
    seating.setRace(race)
    return undefined
  }

  /** A pad that lay idle leaves no turn. None is ranked: turns in a race differ in length. */
  async #save(turn: FinishedTurn): Promise<void> {
    if (!turn.answers?.length) return
    await this.#parts.arcade.records?.saveTurn({ ...turn, ranking: null })
    this.#parts.lessons.noteTurn(turn)
  }

  async #catchUp(): Promise<void> {
    const seating = this.#seating
    // Records that cannot be read are no reason to stop a race.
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

  #lesson(): LessonView | null {
    const { lesson } = this.#parts.lessons.view()
    return lesson && !lesson.summary ? lesson : null
  }

  #isRacing(): boolean {
    return this.#seating.race?.isOver === false
  }
}
