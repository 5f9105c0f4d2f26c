import { OPERATOR } from '../../src-main/arcade/dispatch/rights'

/** Works a console that is on a virtual clock, in the player's words. */
export function playerOf(dispatcher, clock) {
  const send = (command) => dispatcher.dispatch(OPERATOR, command)
  const self = {
    clock,
    dispatcher,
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
    /** Moves the clock to its next timer. */
    jump() {
      if (clock.pendingTimers === 0) throw new Error('Nothing more will happen.')
      clock.advanceTo(clock.nextMs)
    },
    until(condition) {
      while (!condition()) self.jump()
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

/** One player's answer in a tug of war, typed or chosen. */
export async function pull(arcade, player, { isRight = true } = {}) {
  const answer = solve(arcade.game.players[player].question.text)
  const { choices } = arcade.game.detail.sides[player]
  const keys = choices
    ? [String(choices.findIndex((each) => (each === answer) === isRight) + 1)]
    : [...String(answer + Number(!isRight)), 'enter']
  for (const key of keys) await arcade.send({ type: 'key', key, player })
}
