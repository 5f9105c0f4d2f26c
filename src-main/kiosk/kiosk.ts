import type { Activity } from '../arcade/activity'
import type { Arcade } from '../arcade/arcade'
import type { PinFeature } from '../arcade/dispatch/pin-feature'
import type { FinishedTurn } from '../arcade/match/finished-turn'
import type { Match } from '../arcade/match/match'
import { areRudeInitials } from '../arcade/scores/rude-names'
import type { ScoreBook } from '../arcade/scores/scores-feature'
import type { Clock } from '../common/clock'
import { times } from '../common/lists'
import { Alarm } from '../common/timers'
import { findGame } from '../games'
import { guest, type Game, type Input, type Outputs } from '../games/game'
import type { KioskScreen, KioskSettings } from '../protocol/kiosk'
import { BUTTONS, type Button } from '../protocol/parts'
import type { InputSource } from '../protocol/play'
import type { Translate } from '../protocol/words'
import { Attract } from './attract'
import { Chatter } from './chatter'
import {
  FIRST_LETTER,
  stepVisit,
  visitOutputs,
  type InitialsScreen,
  type VisitScreen,
} from './visit'

/** Staff read and think, so they get longer than a visitor. */
const STAFF_IDLE_MS = 5 * 60_000

export interface KioskParts {
  arcade: Arcade
  clock: Clock
  book: ScoreBook
  /** Staff are those who have given the PIN. */
  staff: Pick<PinFeature, 'isIn' | 'lockOut' | 'changes'>
}

/** An unattended console: attract loop, menu, one round, initials, and back. */
export class Kiosk implements Activity {
  readonly name = 'kiosk'
  /** A visit is one round, so that the queue keeps moving. */
  readonly bestOf = 1
  readonly #parts: KioskParts
  readonly #settings: () => KioskSettings
  readonly #onChange: () => void
  readonly #attract: Attract
  readonly #chatter = new Chatter()
  readonly #undos: (() => void)[]
  /** The visitor's screen, or null during the attract loop. */
  #visit: VisitScreen | null = null
  /** The match's turns, by player. After the match, those that have yet to be given initials. */
  #turns = new Map<number, FinishedTurn>()
  #matchId: string | undefined
  #signed: string[] = []
  readonly #idleAlarm: Alarm

  constructor(parts: KioskParts, settings: () => KioskSettings, onChange: () => void) {
    const { arcade, clock } = parts
    this.#parts = parts
    this.#idleAlarm = new Alarm(clock)
    this.#settings = settings
    this.#onChange = onChange
    this.#attract = new Attract({
      arcade,
      clock,
      games: () => this.#games,
      onChange: () => this.#changed(),
    })
    this.#undos = [
      arcade.turns.add((turn) => this.#turns.set(arcade.match?.turn ?? 0, turn)),
      arcade.changes.add(() => this.#followMatch()),
      parts.staff.changes.add(() => this.wake()),
      arcade.addActivity(this),
    ]
  }

  get screen(): KioskScreen {
    return this.#visit ?? this.#attract.screen(this.#settings().attractSound)
  }

  get chattering(): Button[] {
    return this.#chatter.stuck(this.#parts.clock.nowMs())
  }

  start(): void {
    this.#matchId = this.#parts.arcade.match?.id
    this.#parts.arcade.control({ type: 'last-round' })
    this.#show(this.#matchId ? { name: 'match' } : null, true)
  }

  /** Restarts the idle timer, which ends the visit and brings back the attract loop. */
  wake(): void {
    const { staff } = this.#parts
    const idleMs = staff.isIn() ? STAFF_IDLE_MS : this.#settings().idleSeconds * 1000
    this.#idleAlarm.set(idleMs, () => {
      staff.lockOut()
      this.#show(null)
      this.#parts.arcade.menu()
    })
  }

  stop(): void {
    for (const undo of this.#undos) undo()
    this.#idleAlarm.clear()
    this.#attract.stop()
  }

  wantsScreen(): boolean {
    return true
  }

  outputs(t: Translate): Outputs {
    return this.#visit ? visitOutputs(this.#visit, this.#games, t) : this.#attract.outputs(t)
  }

  input(input: Input): undefined {
    const button =
      input.type === 'press' ? input.buttons[0] : BUTTONS.find((each) => String(each) === input.key)
    if (!this.#visit || this.#visit.name === 'scores') this.#show({ name: 'menu' })
    else if (button) this.#press(this.#visit, button)
  }

  onMatchOver({ gameId }: Match): void {
    this.#signed = []
    void this.#askForInitials(gameId)
    this.#parts.arcade.menu()
  }

  admits(input: Input, source: InputSource): boolean {
    const hostMs = this.#parts.clock.nowMs()
    const before = this.chattering.join()
    const buttons = input.type === 'press' && source === 'cabinet' ? input.buttons : []
    const isTrusted = buttons.every((button) => this.#chatter.trusts(button, hostMs))
    if (isTrusted) this.wake()
    if (this.chattering.join() !== before) this.#onChange()
    return isTrusted
  }

  get #games(): Game[] {
    return this.#settings().games.flatMap((id) => findGame(id) ?? [])
  }

  #press(screen: VisitScreen, button: Button): void {
    const step = stepVisit(screen, button, this.#games)
    if ('show' in step) this.#show(step.show)
    else if ('sign' in step) void this.#sign(step.sign)
    else this.#play(step.play, step.playerCount)
  }

  #play(gameId: string, playerCount: number): void {
    const { arcade } = this.#parts
    const game = findGame(gameId)
    if (!game) return
    // Starting a game locks staff out, or visitors' presses would keep them signed in after they had left.
    this.#parts.staff.lockOut()
    const options = game.options.parse(game.kiosk?.options(arcade.wiredSwitches))
    arcade.start({ game, options, seats: times(playerCount, () => guest()) })
  }

  /** Keeps the visitor's screen in step when a script or a phone starts a match, or a match is left early. */
  #followMatch(): void {
    const { match } = this.#parts.arcade
    if (match && match.id !== this.#matchId) {
      this.#matchId = match.id
      this.#turns = new Map()
      this.#show({ name: 'match' })
    } else if (!match && this.#visit?.name === 'match') {
      this.#show({ name: 'menu' })
    }
  }

  /** Asks for the initials of the next player with a high score, or shows the tables if there is none. */
  async #askForInitials(game: string): Promise<void> {
    const scores: VisitScreen = { name: 'scores', game, entries: this.#signed }
    this.#show(scores)
    for (const [player, { id, score }] of this.#turns) {
      const honours = await this.#parts.book.honours(id).catch(() => null)
      if (this.#visit !== scores) return
      if (!honours?.allTimePlace && !honours?.todayPlace) continue
      this.#show({ name: 'initials', game, player, score, letters: FIRST_LETTER, rude: false })
      return
    }
  }

  async #sign(screen: InitialsScreen): Promise<void> {
    const { book } = this.#parts
    const entry = this.#turns.get(screen.player)?.id
    const rude = await areRudeInitials(screen.letters)
    if (this.#visit !== screen || !entry) return
    if (rude) {
      this.#show({ ...screen, letters: FIRST_LETTER, rude })
      return
    }
    // If the records fail, the initials are lost with the score. The screen already warns of that.
    await book.sign(entry, screen.letters).catch(() => undefined)
    if (this.#visit !== screen) return
    this.#turns.delete(screen.player)
    this.#signed = [...this.#signed, entry]
    await this.#askForInitials(screen.game)
  }

  #show(visit: VisitScreen | null, isFirst = false): void {
    const wasAttracting = this.#visit === null && !isFirst
    this.#visit = visit
    if (visit) {
      this.#attract.stop()
      this.wake()
    } else if (!wasAttracting) {
      this.#attract.start()
    }
    this.#changed()
  }

  #changed(): void {
    this.#parts.arcade.refresh()
    this.#onChange()
  }
}
