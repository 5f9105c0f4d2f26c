import type { Activity } from '../arcade/activity'
import type { Arcade } from '../arcade/arcade'
import type { PinFeature } from '../arcade/dispatch/pin-feature'
import { isRunning, turnLengthMs, type Match } from '../arcade/match/match'
import type { WaitingScreen } from '../arcade/press-guard'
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
import { Signing } from './signing'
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
  #signing: Signing
  /** The latest match, as it stood at its last change. */
  #match: Match | null = null
  readonly #idleAlarm: Alarm

  constructor(parts: KioskParts, settings: () => KioskSettings, onChange: () => void) {
    const { arcade, clock } = parts
    this.#parts = parts
    this.#idleAlarm = new Alarm(clock)
    this.#signing = new Signing(parts.book)
    this.#settings = settings
    this.#onChange = onChange
    this.#attract = new Attract({
      arcade,
      clock,
      games: () => this.#games,
      onChange: () => this.#changed(),
    })
    this.#undos = [
      arcade.turns.add((turn) => this.#signing.noteTurn(arcade.match?.turn ?? 0, turn)),
      arcade.changes.add(() => this.#followMatch()),
      parts.staff.changes.add(() => this.#followStaff()),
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
    this.#match = this.#parts.arcade.match
    this.#parts.arcade.control({ type: 'last-round' })
    this.#show(this.#match ? { name: 'match' } : null, true)
  }

  /** Restarts the idle timer, which ends the visit and brings back the attract loop. */
  wake(): void {
    const { staff } = this.#parts
    const idleMs = staff.isIn() ? STAFF_IDLE_MS : this.#settings().idleSeconds * 1000
    this.#idleAlarm.set(idleMs, () => {
      const { match } = this.#parts.arcade
      // A timed turn ends by itself, and the idle time starts again then.
      if (match && isRunning(match) && turnLengthMs(match) !== null) return
      staff.lockOut()
      this.#endVisit()
    })
  }

  stop(): void {
    this.#keepInitials()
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

  waitingScreen(): WaitingScreen {
    const visit = this.#visit
    // Each letter counts as a screen, so that a doubled press takes only one.
    const letter = visit?.name === 'initials' ? [visit.player, visit.letters.length] : []
    return { id: [visit?.name ?? 'attract', ...letter].join(), isResult: visit?.name === 'scores' }
  }

  gamesOnOffer(): string[] {
    return this.#settings().games
  }

  input(input: Input): undefined {
    const button =
      input.type === 'press' ? input.buttons[0] : BUTTONS.find((each) => String(each) === input.key)
    if (!this.#visit || this.#visit.name === 'scores') this.#show({ name: 'menu' })
    else if (button) this.#press(this.#visit, button)
  }

  onMatchOver(): void {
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
    const options = game.options.parse(game.kiosk?.options(arcade.wiredSwitches))
    arcade.start({ game, options, seats: times(playerCount, () => guest()) })
  }

  /** Staff get their page at once, so no game stays behind it for the next visitor to find. */
  #followStaff(): void {
    if (this.#parts.staff.isIn()) this.#endVisit()
    this.wake()
  }

  #endVisit(): void {
    this.#keepInitials()
    this.#show(null)
    this.#parts.arcade.menu()
  }

  /** Keeps the visitor's screen in step with the match, whoever starts it, moves it on or leaves it. */
  #followMatch(): void {
    const [before, match] = [this.#match, this.#parts.arcade.match]
    this.#match = match
    if (match && match.id !== before?.id) {
      this.#keepInitials()
      this.#signing = new Signing(this.#parts.book)
      // A match has the screen, so staff who walked away must not be left signed in behind it.
      this.#parts.staff.lockOut()
      this.#show({ name: 'match' })
    } else if (match && (match.phase !== before?.phase || match.zeroHostMs !== before.zeroHostMs)) {
      this.wake()
    } else if (!match && before && this.#visit?.name === 'match') {
      if (this.#signing.hasTurns) void this.#askForInitials(before.gameId)
      else this.#show({ name: 'menu' })
    }
  }

  /** Asks for the initials of the next player with a high score, or shows the tables if there is none. */
  async #askForInitials(game: string): Promise<void> {
    const scores: VisitScreen = { name: 'scores', game, entries: [...this.#signing.signed] }
    this.#show(scores)
    const next = await this.#signing.nextScreen()
    if (next && this.#visit === scores) this.#show(next)
  }

  async #sign(screen: InitialsScreen): Promise<void> {
    const isSigned = await this.#signing.sign(screen)
    if (this.#visit !== screen) return
    if (isSigned) await this.#askForInitials(screen.game)
    else this.#show({ ...screen, letters: FIRST_LETTER, rude: true })
  }

  /** Saves the letters on show for a visitor who has chosen some, but has not taken the last. */
  #keepInitials(): void {
    const screen = this.#visit
    if (screen?.name === 'initials' && screen.letters !== FIRST_LETTER)
      void this.#signing.sign(screen)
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
