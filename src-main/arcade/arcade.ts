import { Dice, seedDice } from '../common/dice'
import { Listeners } from '../common/listeners'
import { times } from '../common/lists'
import { guest, type Effect, type Game, type Input, type Seat } from '../games/game'
import { BLOCKS, isArrow, type Block, type BoardView } from '../protocol/parts'
import type { InputSource } from '../protocol/play'
import { refusal, type Refusal } from '../protocol/refusals'
import type { View } from '../protocol/view'
import { menuLobby, NO_MATCH, type Lobby } from './activity'
import type { FinishedTurn, Records } from './match/finished-turn'
import type { Match } from './match/match'
import { matchView } from './match/match-view'
import { newMatch } from './match/rounds'
import { RunningMatch, type RunningParts } from './match/running-match'
import type { MatchEvent } from './match/step-match'
import type { Cabinet, CabinetEvent } from './panel/cabinet'
import { EmulatedContacts } from './panel/emulated-contacts'
import { LEAVE_QUESTION, outputsOf } from './panel/outputs'
import { Panel } from './panel/panel'
import { Switches } from './panel/switches'

/** Match ids come from `newId`, not the seed: they are shown, and must differ from run to run. */
export interface ArcadeParts extends RunningParts {
  cabinet: Cabinet
  seed: number
}

export interface MatchRequest {
  game: Game
  seats?: Seat[]
  /** Already checked by the game's schema. */
  options?: unknown
  lessonId?: string
}

type InputGuard = (input: Input, source: InputSource) => boolean

const IGNORED = refusal('stuck-button')

type PlayView = Pick<View, 'language' | 'board' | 'panel' | 'cues' | 'game'>

/** The running machine: the match on the screen, joined to the panel and the cabinet. */
export class Arcade {
  /** Told of each turn on the screen, once it is in the records. */
  readonly turns = new Listeners<FinishedTurn>()
  readonly #parts: ArcadeParts
  readonly #dice: Dice
  readonly #panel: Panel
  readonly #switches: Switches
  readonly #listeners = new Listeners()
  readonly #emulatedContacts = new EmulatedContacts()
  readonly #unlisten: () => void
  #running: RunningMatch | null = null
  #guard: InputGuard | null = null
  #lobbies: Lobby[] = []
  #board: BoardView
  /** The match as it stood when the LCD asked whether to leave it. Any change drops the question. */
  #askedToLeave: Match | null = null
  #cuesOfTurn: number | undefined
  #shown = ''

  constructor(parts: ArcadeParts) {
    this.#parts = parts
    this.#dice = new Dice(seedDice(parts.seed))
    this.#panel = new Panel(parts.cabinet, parts.clock, () => this.#show())
    this.#switches = new Switches(parts.cabinet)
    this.#board = parts.cabinet.board()
    this.#unlisten = parts.cabinet.listen((event) => this.#hear(event))
    this.#show()
  }

  /** The one on the screen. */
  get match(): Match | null {
    return this.#running?.match ?? null
  }

  /** Set while a turn that has ended is on its way to the records. */
  get saving(): Promise<void> | null {
    return this.#running?.saving ?? null
  }

  /** For matches that run elsewhere than on the screen. */
  get records(): Records | undefined {
    return this.#parts.records
  }

  /** The closed switches, or null where none are wired. */
  get wiredSwitches(): Block[] | null {
    return this.#switches.wired
  }

  /** The guard sees every press and key first, and may turn it away. Returns the undo. */
  guardInput(guard: InputGuard): () => void {
    this.#guard = guard
    return () => (this.#guard = null)
  }

  /** A match that is not yet running anywhere. */
  newMatch({ game, seats, options, lessonId }: MatchRequest): Match {
    return newMatch({
      id: this.#parts.newId(),
      lessonId: lessonId ?? null,
      gameId: game.id,
      options: options ?? game.options.parse({}),
      seats: seats ?? times(game.defaultPlayers, () => guest()),
      seed: this.#dice.seed(),
      wiredSwitches: this.#switches.wired,
    })
  }

  /** Puts a new match on the screen, in place of any other. */
  start(request: MatchRequest): void {
    this.#running?.stop()
    this.#running = new RunningMatch(this.newMatch(request), this.#parts, {
      onStep: (effects) => this.#show(effects),
      onTurn: (turn) => this.turns.emit(turn),
    })
    this.#show()
  }

  menu(): void {
    this.#running?.stop()
    this.#running = null
    this.#show()
  }

  /** The lobby opened last stands in for the menu. Call it again when its outputs have changed. */
  setLobby(lobby: Lobby, isOpen: boolean): void {
    this.#lobbies = [...this.#lobbies.filter((each) => each !== lobby), ...(isOpen ? [lobby] : [])]
    this.#show()
  }

  control(event: MatchEvent): Refusal | undefined {
    if (this.#running) return this.#running.step(event)
    this.#show()
    return NO_MATCH
  }

  /** A press or key from a screen or a script. An emulated board gets it on its contacts. */
  async operate(input: Input): Promise<Refusal | undefined> {
    const part = input.type === 'press' ? 'buttons' : isArrow(input.key) ? null : 'keypad'
    const emulator = part && this.#board.wired.includes(part) && this.#parts.cabinet.emulator?.()
    if (emulator) return this.#emulatedContacts.tap(emulator, input)
    return this.#input(input, this.#parts.clock.nowMs(), 'screen')
  }

  async setSwitch(block: Block, closed: boolean): Promise<Refusal | undefined> {
    const layout = this.#switches.set(this.match, block, closed)
    const { emulator } = this.#switches
    if (layout) this.control({ type: 'screen-switches', closed: layout })
    else if (emulator) await emulator.setSwitch(block, closed)
    else return refusal('wired')
    return undefined
  }

  async layEmulatedSwitches(closed: Block[] | undefined): Promise<void> {
    const { emulator } = this.#switches
    if (!closed || !emulator) return
    await Promise.all(BLOCKS.map((block) => emulator.setSwitch(block, closed.includes(block))))
  }

  view(): PlayView {
    return this.#viewAt(this.#parts.clock.nowMs())
  }

  /** Calls back after each change. Returns the undo. */
  watch(listener: () => void): () => void {
    return this.#listeners.add(listener)
  }

  close(): void {
    this.#unlisten()
    this.#running?.stop()
    this.#panel.close()
  }

  get #lobby(): Lobby {
    return this.#lobbies.at(-1) ?? menuLobby(this)
  }

  #hear(event: CabinetEvent): void {
    switch (event.type) {
      case 'press':
      case 'key': {
        const { hostMs, ...input } = event
        // An emulated contact is worked from a screen.
        const source = this.#parts.cabinet.emulator?.() ? 'screen' : 'cabinet'
        const refusal = this.#isAboutLeaving(input) ? undefined : this.#input(input, hostMs, source)
        this.#emulatedContacts.hear(input, refusal)
        return
      }
      case 'lit':
        this.control({ type: 'lit', led: event.led, stampHostMs: event.hostMs })
        return
      case 'switches':
        this.#switches.hear(event.closed)
        this.control({ type: 'wired-switches', closed: event.closed })
        return
      case 'board': {
        const wasReady = this.#board.status === 'ready'
        this.#board = this.#parts.cabinet.board()
        const isLost = wasReady && this.#board.status !== 'ready'
        if (isLost) this.control({ type: 'pause', cause: 'board-lost' })
        if (!this.#switches.wired) this.control({ type: 'wired-switches', closed: null })
        this.#show()
        return
      }
      case 'panel':
        this.#show()
    }
  }

  #input(input: Input, stampHostMs: number, source: InputSource): Refusal | undefined {
    if (this.#guard?.(input, source) === false) return IGNORED
    this.#panel.flash(input)
    if (this.match) return this.control({ type: 'input', input, stampHostMs, source })
    const refusal = this.#lobby.input(input)
    this.#show()
    return refusal
  }

  /** A cabinet has no Menu button, so * asks on a waiting screen, and a second * leaves. */
  #isAboutLeaving(input: Input): boolean {
    const { match } = this
    if (!match || !['ready', 'paused', 'result'].includes(match.phase)) return false
    const isStar = input.type === 'key' && input.key === 'back'
    const wasAsked = this.#askedToLeave === match
    if (!isStar && !wasAsked) return false
    this.#askedToLeave = wasAsked ? null : match
    if (wasAsked && isStar) this.menu()
    else this.#show()
    return true
  }

  /** Drives the outputs, and tells the listeners if anything has changed. */
  #show(effects: Effect[] = []): void {
    const { match } = this
    // The steps and nibbles of one player's run would give it away to the next.
    if (match?.turn !== this.#cuesOfTurn) this.#panel.forgetCues()
    this.#cuesOfTurn = match?.turn
    const outputs = match && (match === this.#askedToLeave ? LEAVE_QUESTION : outputsOf(match))
    this.#panel.show(outputs ?? this.#lobby.outputs(), effects)

    // Taken at one fixed moment, two views differ only if something has really changed.
    const shown = JSON.stringify({ ...this.#viewAt(0), seconds: match?.seconds })
    if (shown === this.#shown) return
    this.#shown = shown
    this.#listeners.emit()
  }

  #viewAt(hostMs: number): PlayView {
    const { match } = this
    const emulated = this.#parts.cabinet.emulator?.()?.panel()
    return {
      language: 'en',
      board: this.#board,
      panel: { ...this.#panel.view(), ...emulated, ...this.#switches.view(match) },
      cues: this.#panel.cues,
      game: match && matchView(match, hostMs),
    }
  }
}
