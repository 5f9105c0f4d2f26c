import { lcdOnly } from '../arcade/panel/outputs'
import { itemAt } from '../common/lists'
import { Alarm } from '../common/timers'
import { guest, type Game, type Outputs } from '../games/game'
import type { KioskScreen } from '../protocol/kiosk'
import { BUTTONS } from '../protocol/parts'
import type { Translate } from '../protocol/words'
import { DemoMatch, type DemoParts } from './demo-match'

/** The attract loop moves in beats. Fewer than three a second is safe for people whom flashing harms. */
const BEAT_MS = 400
const DEMO_BEATS = 45
/** How long a demo stays on the screen after it has ended by itself. */
const LINGER_BEATS = 5
const SCORES_BEATS = 20
/** The lit LEDs of each beat, as bits. */
const LIGHT_SHOW = [1, 2, 4, 2, 1, 2, 4, 2, 1, 3, 7, 6, 4, 0, 5, 2, 5, 2, 7, 0]

export interface AttractParts extends DemoParts {
  games: () => Game[]
}

/** The attract loop of an idle kiosk: each game on offer plays itself, and its high scores follow. */
export class Attract {
  readonly #parts: AttractParts
  #demo: DemoMatch | null = null
  #shown = -1
  #beat = 0
  #beatsLeft = 0
  readonly #beatAlarm: Alarm

  constructor(parts: AttractParts) {
    this.#parts = parts
    this.#beatAlarm = new Alarm(parts.clock)
  }

  screen(withSound: boolean): KioskScreen {
    if (!this.#demo) return { name: 'scores', game: this.#game.id, entries: [] }
    return { name: 'demo', match: this.#demo.view, cues: withSound ? this.#demo.cues : [] }
  }

  outputs(t: Translate): Outputs {
    const bits = itemAt(LIGHT_SHOW, this.#beat % LIGHT_SHOW.length)
    const leds = BUTTONS.map((_, index) => ((bits >> index) & 1) === 1)
    const title = t(`readouts.games.${this.#game.id}.title`)
    return { ...lcdOnly(title, t('lcd.kiosk.pressAButton')), leds }
  }

  start(): void {
    this.#nextDemo()
    this.#awaitBeat()
  }

  stop(): void {
    this.#beatAlarm.clear()
    this.#demo?.stop()
    this.#demo = null
  }

  get #game(): Game {
    const games = this.#parts.games()
    return itemAt(games, Math.max(0, this.#shown) % games.length)
  }

  #nextDemo(): void {
    const { arcade } = this.#parts
    this.#shown += 1
    const game = this.#game
    const options = game.options.parse(game.kiosk?.options([]))
    const request = { game, options, seats: [guest(arcade.t('names.demo'))] }
    this.#demo = new DemoMatch(request, this.#shown, this.#parts)
    this.#beatsLeft = DEMO_BEATS
    this.#demo.begin()
  }

  #awaitBeat(): void {
    this.#beatAlarm.set(BEAT_MS, () => {
      this.#awaitBeat()
      this.#onBeat()
      this.#parts.onChange()
    })
  }

  #onBeat(): void {
    this.#beat += 1
    const isOver = this.#demo?.view.phase === 'turn-over'
    this.#beatsLeft = Math.min(this.#beatsLeft - 1, isOver ? LINGER_BEATS : Infinity)
    if (this.#beatsLeft > 0) return
    if (!this.#demo) {
      this.#nextDemo()
      return
    }
    this.#demo.stop()
    this.#demo = null
    this.#beatsLeft = SCORES_BEATS
  }
}
