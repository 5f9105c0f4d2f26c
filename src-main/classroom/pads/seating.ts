import { randomUUID } from 'node:crypto'
import type { Clock } from '../../common/clock'
import { Listeners } from '../../common/listeners'
import { Throttle } from '../../common/timers'
import type { PadsView, PadView } from '../../protocol/pads'
import { refusal, type Refusal } from '../../protocol/refusals'
import { nameKey } from '../classes/operations'
import type { LessonClass } from '../lessons/lesson'
import { pupilPlayer, type Player } from './players'
import type { Race } from './race'
import { Room, type Pad } from './room'

/** The projector's view changes no oftener than this, however many pads answer. */
const PROJECTOR_GAP_MS = 250

export interface Roll extends LessonClass {
  id: number
}

/** Who sits at which pad: keeps the pads, the class list and the race in step with each other. */
export class Seating {
  readonly changes = new Listeners()
  readonly room: Room
  readonly projector: Throttle
  #roll: Roll | null = null
  #race: Race | null = null

  constructor(clock: Clock) {
    this.projector = new Throttle(clock, PROJECTOR_GAP_MS, () => this.changes.emit())
    this.room = new Room({
      clock,
      newId: randomUUID,
      onChange: () => this.projector.soon(),
      isRacing: ({ key }) => this.isRacing && this.#race?.racerOf(key) !== undefined,
    })
  }

  get roll(): Roll | null {
    return this.#roll
  }

  get race(): Race | null {
    return this.#race
  }

  get isRacing(): boolean {
    return this.#race?.isOver === false
  }

  setRace(race: Race | null): void {
    this.#race = race
    this.noteTurn(null)
  }

  /**
   * Sets the class list. A pad whose pupil has gone must choose again, and a guest with a pupil's
   * name becomes that pupil.
   */
  setRoll(roll: Roll | null): void {
    if (JSON.stringify(roll) === JSON.stringify(this.#roll)) return
    this.#roll = roll
    const listed = new Map(roll?.pupils.map(pupilPlayer).map((player) => [player.key, player]))
    for (const { key, pupil } of this.#race?.players ?? []) {
      const player = listed.get(key)
      if (player) this.#race?.rename(player)
      else if (pupil) this.#race?.withdraw(key)
    }
    for (const pad of this.room.pads) {
      if (pad.player?.pupil) this.room.seat(pad, listed.get(pad.player.key) ?? null)
    }
    for (const pad of this.room.pads) this.#enrol(pad)
    this.room.wake(this.room.pads)
    this.projector.now()
  }

  name(pad: Pad, asked: Player): Refusal | undefined {
    // The class may have been chosen while a typed name was being checked.
    const player = this.#namesakeOf(asked) ?? asked
    if (pad.player) return pad.player.key === player.key ? undefined : refusal('named')
    if (this.room.padOf(player.key)) return refusal('name-taken')
    this.room.seat(pad, player)
    this.#race?.join(player)
    this.room.wake([pad, ...(player.pupil ? this.#choosing() : [])])
    return undefined
  }

  sendAway(pad: Pad, { keepSeat }: { keepSeat: boolean }): void {
    if (pad.player && !keepSeat && this.#race?.isSettled === false)
      this.#race.withdraw(pad.player.key)
    this.room.remove(pad)
    this.room.wake(this.#choosing())
  }

  /** Wakes the pad of a player whose turn has changed, or with null every pad. */
  noteTurn(playerKey: string | null): void {
    const pad = playerKey === null ? undefined : this.room.padOf(playerKey)
    if (pad) this.room.wake([pad])
    if (playerKey === null) this.room.wake(this.room.pads)
    this.projector.soon()
  }

  padView(player: Player | null): PadView {
    if (player)
      return { name: player.name, names: [], turn: this.#race?.turnOf(player.key) ?? null }
    const names = (this.#roll?.pupils ?? [])
      .filter((pupil) => !this.room.padOf(pupilPlayer(pupil).key))
      .map(({ id, name }) => ({ pupilId: id, name }))
    return { name: null, names, turn: null }
  }

  view(): PadsView {
    const { isOpen, limit, pads } = this.room
    return {
      open: isOpen,
      limit,
      class: this.#roll && { id: this.#roll.id, name: this.#roll.className },
      pads: pads.map(({ id, player, awayHostMs }) => ({
        padId: id,
        name: player?.name ?? null,
        guest: player?.pupil === null,
        online: awayHostMs === null,
        matchId: (player && this.#race?.racerOf(player.key)?.matchId) ?? null,
      })),
      race: this.#race?.view() ?? null,
    }
  }

  #enrol(pad: Pad): void {
    const guest = pad.player
    const player = guest && this.#namesakeOf(guest)
    if (!player || this.room.padOf(player.key)) return
    this.room.seat(pad, player)
    this.#race?.handOver(guest.key, player)
  }

  /** The pupil who has that guest's name. */
  #namesakeOf(guest: Player): Player | undefined {
    if (guest.pupil) return undefined
    const pupil = this.#roll?.pupils.find(({ name }) => nameKey(name) === nameKey(guest.name))
    return pupil && pupilPlayer(pupil)
  }

  #choosing(): Pad[] {
    return this.room.pads.filter(({ player }) => !player)
  }
}
