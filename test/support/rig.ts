import { OPERATOR } from '../../src-main/arcade/dispatch/rights'
import { openArcade } from '../../src-main/arcade/open-arcade'
import { NO_BOARD } from '../../src-main/arcade/panel/cabinet'
import { VirtualClock } from './virtual-clock'

/** A cabinet that the test works by hand, and that notes what it was told to do. */
export class HandCabinet {
  state = NO_BOARD
  outputs = null
  tones = []
  motors = []
  #listeners = new Set()

  board() {
    return this.state
  }
  show(outputs) {
    this.outputs = outputs
  }
  playTone(tone) {
    this.tones.push(tone)
  }
  runMotor(block, forMs) {
    this.motors.push({ block, forMs })
  }
  listen(listener) {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
  emit(event) {
    for (const listener of this.#listeners) listener(event)
  }
  connect(wired) {
    this.state = { ...NO_BOARD, status: 'ready', wired }
    this.emit({ type: 'board' })
  }
  unplug() {
    this.state = { ...NO_BOARD, status: 'lost' }
    this.emit({ type: 'board' })
  }
}

/** The whole arcade on a virtual clock, worked in the player's words. */
export function rig({
  seed = 1,
  clock = new VirtualClock(),
  cabinet = new HandCabinet(),
  features = () => [],
  extend = (arcade) => ({ features: features(arcade) }),
  ...parts
} = {}) {
  let ids = 0
  const { dispatcher, close } = openArcade(
    {
      clock,
      cabinet,
      seed,
      newId: () => `id-${++ids}`,
      ...parts,
    },
    extend,
  )
  const send = (command) => dispatcher.dispatch(OPERATOR, command)
  const self = {
    clock,
    cabinet,
    dispatcher,
    close,
    send,
    get view() {
      return dispatcher.view(OPERATOR)
    },
    get game() {
      return self.view.game
    },
    get player() {
      return self.game.players[self.game.turn]
    },
    start: (game, options, players) => send({ type: 'start', game, options, players }),
    next: () => send({ type: 'next' }),
    press: (button) => send({ type: 'press', button }),
    key: (key) => send({ type: 'key', key }),
    async keys(keys) {
      for (const key of keys) await self.key(String(key))
    },
    /** From `ready` through any countdown. */
    async begin() {
      await self.next()
      self.until(() => self.game.phase === 'playing')
    },
    async play(game, options, players) {
      await self.start(game, options, players)
      await self.begin()
    },
    until(condition) {
      while (!condition()) {
        if (clock.pendingTimers === 0) throw new Error('Nothing more will happen.')
        clock.advanceTo(clock.nextMs)
      }
    },
    finishTurn: () => self.until(() => self.game.phase === 'turn-over'),
    /** Waits for a mole, and gives its hole. */
    mole() {
      self.until(() => self.view.panel.leds.includes(true))
      return self.view.panel.leds.indexOf(true) + 1
    },
    async answer(offBy = 0) {
      await self.keys(String(solve(self.game.question.text) + offBy))
      return self.key('enter')
    },
  }
  return self
}

/** Works from the text, as a player does. */
export function solve(text) {
  const [left, operator, right] = text.split(' ')
  const [a, b] = [Number(left), Number(right)]
  return { '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[operator]
}
