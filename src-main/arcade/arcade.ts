import { GAMES } from '../games'
import { Dice, seedDice } from '../games/dice'
import type { Game, Input } from '../games/game'
import { earliest, times } from '../games/lists'
import { BLOCKS, isArrow, type Block, type Part } from '../protocol/parts'
import type { Refusal } from '../protocol/replies'
import type { BoardView, View } from '../protocol/view'
import type { Cabinet, CabinetEvent, Emulator } from './cabinet'
import type { Clock } from './clock'
import { EmulatedContacts } from './emulated-contacts'
import { gameOf, type Match } from './match'
import { matchView } from './match-view'
import { LEAVE_QUESTION, outputsOf } from './outputs'
import { Panel } from './panel'
import { newMatch } from './rounds'
import { stepMatch, type MatchEvent } from './step-match'
import { deadlineHostMs } from './turn'
import { Watchers } from './watchers'

export interface ArcadeParts {
  clock: Clock
  cabinet: Cabinet
  seed: number
  /** Match ids must not come from the seed: they are shown, and must differ from run to run. */
  newId: () => string
}

type PlayView = Pick<View, 'board' | 'panel' | 'cues' | 'game'>

const NO_MATCH: Refusal = { code: 'no-match', reason: 'No game is running. Send `start` first.' }

/** The running machine: the match on the screen, the panel, and the one timer that drives both. */
export class Arcade {
  readonly #parts: ArcadeParts
  readonly #dice: Dice
  readonly #panel: Panel
  readonly #watchers = new Watchers()
  readonly #emulatedContacts = new EmulatedContacts()
  readonly #unlisten: () => void
  #match: Match | null = null
  #board: BoardView
  /** The match as it stood when the LCD asked whether to leave it. Any change drops the question. */
  #askedToLeave: Match | null = null
  #closedSwitches: Block[] = []
  #cancelTimer: (() => void) | undefined
  #shown = ''

  constructor(parts: ArcadeParts) {
    this.#parts = parts
    this.#dice = new Dice(seedDice(parts.seed))
    this.#panel = new Panel(parts.cabinet)
    this.#board = parts.cabinet.board()
    this.#unlisten = parts.cabinet.listen((event) => {
      this.#hear(event)
    })
    this.#settle()
  }

  get matchId(): string | null {
    return this.#match?.id ?? null
  }

  /** `options` have passed the game's schema. */
  start(
    game: Game,
    names = times(game.defaultPlayers, () => ''),
    options = game.options.parse({}),
  ): void {
    this.#match = newMatch({
      id: this.#parts.newId(),
      gameId: game.id,
      options,
      names,
      seed: this.#dice.seed(),
      wiredSwitches: this.#switchesWired ? this.#closedSwitches : null,
    })
    this.#settle()
  }

  menu(): void {
    this.#match = null
    this.#settle()
  }

  control(event: MatchEvent): Refusal | undefined {
    const refusal = this.#step(event)
    this.#settle()
    return refusal
  }

  /** A press or key from a screen or a script. An emulated board gets it on its contacts. */
  async operate(input: Input): Promise<Refusal | undefined> {
    const part = input.type === 'press' ? 'buttons' : isArrow(input.key) ? null : 'keypad'
    const emulator = part && this.#emulatorWith(part)
    if (emulator) return this.#emulatedContacts.tap(emulator, input)
    return this.#input(input, this.#parts.clock.nowMs())
  }

  async setSwitch(block: Block, closed: boolean): Promise<Refusal | undefined> {
    const { shown, settable, dealt } = this.#switches
    if (!settable) return { code: 'wired', reason: 'That switch is wired: flip the real one.' }
    const emulator = dealt ? null : this.#emulatorWith('switches')
    if (emulator) {
      await emulator.setSwitch(block, closed)
      return undefined
    }
    const layout = BLOCKS.filter((each) => (each === block ? closed : shown.includes(each)))
    if (!this.#switchesWired) this.#closedSwitches = layout
    this.control({ type: 'screen-switches', closed: layout })
    return undefined
  }

  async layEmulatedSwitches(closed: Block[] | undefined): Promise<void> {
    const emulator = this.#emulatorWith('switches')
    if (!closed || !emulator) return
    await Promise.all(BLOCKS.map((block) => emulator.setSwitch(block, closed.includes(block))))
  }

  view(): PlayView {
    return this.#viewAt(this.#parts.clock.nowMs())
  }

  /** Calls back after each change. Returns the undo. */
  watch(watcher: () => void): () => void {
    return this.#watchers.add(watcher)
  }

  close(): void {
    this.#unlisten()
    this.#cancelTimer?.()
  }

  #emulatorWith(part: Part): Emulator | null {
    return (this.#board.wired.includes(part) && this.#parts.cabinet.emulator?.()) || null
  }

  #input(input: Input, stampHostMs: number): Refusal | undefined {
    this.#panel.flash(input, this.#parts.clock.nowMs())
    const chosen = this.#match ? undefined : menuChoice(input)
    if (!chosen) return this.control({ type: 'input', input, stampHostMs })
    this.start(chosen)
    return undefined
  }

  /** A cabinet has no Menu button, so * asks on a waiting screen, and a second * leaves. */
  #isAboutLeaving(input: Input): boolean {
    const match = this.#match
    if (!match || !['ready', 'paused', 'result'].includes(match.phase)) return false
    const isStar = input.type === 'key' && input.key === 'back'
    const wasAsked = this.#askedToLeave === match
    if (!isStar && !wasAsked) return false
    this.#askedToLeave = wasAsked ? null : match
    if (wasAsked && isStar) this.#match = null
    this.#settle()
    return true
  }

  get #switchesWired(): boolean {
    return this.#board.wired.includes('switches')
  }

  get #switches(): { shown: Block[]; settable: boolean; dealt: boolean } {
    const layout = this.#match && gameOf(this.#match).layout?.(this.#match.state)
    const settable = !!layout || !this.#switchesWired || !!this.#emulatorWith('switches')
    return { shown: layout ?? this.#closedSwitches, settable, dealt: !!layout }
  }

  #hear(event: CabinetEvent): void {
    switch (event.type) {
      case 'press':
      case 'key': {
        const { hostMs, ...input } = event
        const refusal = this.#isAboutLeaving(input) ? undefined : this.#input(input, hostMs)
        this.#emulatedContacts.hear(input, refusal)
        return
      }
      case 'lit':
        this.control({ type: 'lit', led: event.led, stampHostMs: event.hostMs })
        return
      case 'panel':
        this.#settle()
        return
      case 'switches':
        this.#closedSwitches = event.closed
        this.control({ type: 'wired-switches', closed: event.closed })
        return
      case 'board': {
        const wasReady = this.#board.status === 'ready'
        this.#board = this.#parts.cabinet.board()
        if (wasReady && this.#board.status !== 'ready')
          this.#step({ type: 'pause', cause: 'board-lost' })
        if (!this.#switchesWired) this.#step({ type: 'wired-switches', closed: null })
        this.#settle()
      }
    }
  }

  #step(event: MatchEvent): Refusal | undefined {
    if (!this.#match) return NO_MATCH
    const hostMs = this.#parts.clock.nowMs()
    const { match, effects, refusal } = stepMatch(this.#match, event, hostMs)
    // The steps and nibbles of one player's run would give it away to the next.
    if (match.turn !== this.#match.turn) this.#panel.forgetCues()
    this.#match = match
    for (const effect of effects) this.#panel.play(effect, hostMs)
    return refusal
  }

  get #matchDeadlineHostMs(): number | null {
    return this.#match && deadlineHostMs(this.#match)
  }

  /** Catches up with the clock, drives the outputs, sets the timer and tells the watchers. */
  #settle(): void {
    const { clock } = this.#parts
    while ((this.#matchDeadlineHostMs ?? Infinity) <= clock.nowMs()) this.#step({ type: 'tick' })
    const isAsking = this.#match !== null && this.#askedToLeave === this.#match
    this.#panel.show(isAsking ? LEAVE_QUESTION : outputsOf(this.#match), clock.nowMs())

    this.#cancelTimer?.()
    const dueHostMs = earliest([this.#matchDeadlineHostMs, this.#panel.deadlineHostMs])
    this.#cancelTimer =
      dueHostMs === null
        ? undefined
        : clock.at(dueHostMs, () => {
            this.#settle()
          })

    // Taken at one fixed moment, two views differ only if something has really changed.
    const shown = JSON.stringify({ ...this.#viewAt(0), seconds: this.#match?.seconds })
    if (shown === this.#shown) return
    this.#shown = shown
    this.#watchers.tell()
  }

  #viewAt(hostMs: number): PlayView {
    const { shown, settable, dealt } = this.#switches
    const switches = BLOCKS.map((block) => shown.includes(block))
    return {
      board: this.#board,
      panel: {
        ...this.#panel.view(),
        switches,
        switchesSettable: settable,
        ...this.#parts.cabinet.emulator?.()?.panel(),
        ...(dealt ? { switches } : {}),
      },
      cues: this.#panel.cues,
      game: this.#match && matchView(this.#match, hostMs),
    }
  }
}

/** At the menu, button or key n starts the nth game. */
function menuChoice(input: Input): Game | undefined {
  const place = input.type === 'key' ? input.key : input.buttons.join()
  return GAMES.find((_, index) => String(index + 1) === place)
}
