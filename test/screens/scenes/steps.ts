import { expect } from '@playwright/test'
import { MAX_NAME_LENGTH } from '../../../src-main/protocol/play'

export const SOLO = ['Asha']
export const PAIR = ['Asha', 'Ben']
export const LONG_NAMES = [
  'Wilhelmina Maximiliana Featherstonehaugh-Cholmondeley of Wombwell'.slice(0, MAX_NAME_LENGTH),
  'W'.repeat(MAX_NAME_LENGTH),
]

/** Longer than the arcade ignores keys for, after a turn. */
export const BREATH_MS = 1000

/** Plays a turn with each function, and stops at the last one's end. */
export async function playTurns(arcade, turns) {
  for (const turn of turns) {
    if (arcade.game.phase === 'turn-over') await arcade.next()
    await arcade.begin()
    await turn(arcade)
    await arcade.finishTurn()
    arcade.clock.advance(BREATH_MS)
  }
}

/** Moves to a console with an emulated cabinet that has every part, and waits until it is ready. */
export async function plugIn(stage) {
  const host = await stage.moveToConsole(['--board=emulated'])
  await expect
    .poll(async () => (await host.view()).board.status, { timeout: 45_000, intervals: [100] })
    .toBe('ready')
  return host
}

/** The scenes that every game has. `good` and `poor` each play a turn, and `worst` fills the screen. */
export function commonScenes({ game, menuKey, options, good, poor, worst }) {
  const after =
    (turns, { players = PAIR, chosen = options, goOn = true } = {}) =>
    async ({ arcade }) => {
      await arcade.start(game, chosen, players)
      await playTurns(arcade, turns)
      if (goOn) await arcade.next()
      arcade.clock.advance(BREATH_MS)
    }
  const longest = { players: LONG_NAMES, chosen: worst.options }
  return {
    'set-up': ({ page }) => page.keyboard.press(String(menuKey)),
    async 'set-up-two'({ page }) {
      await page.keyboard.press(String(menuKey))
      await page.getByRole('radio', { name: '2, taking turns' }).check()
    },
    async 'how-to'({ page }) {
      await page
        .getByRole('button', { name: /^How to play/ })
        .nth(menuKey - 1)
        .click()
    },
    'ready-solo': ({ arcade }) => arcade.start(game, options, SOLO),
    versus: ({ arcade }) => arcade.start(game, options, PAIR),
    'ready-second-worst': after([worst.turn], longest),
    async pause({ arcade }) {
      await arcade.play(game, options, PAIR)
      await arcade.send({ type: 'pause' })
    },
    'turn-over': after([good], { goOn: false }),
    'turn-over-worst': after([worst.turn], { ...longest, goOn: false }),
    'result-win': after([poor, good]),
    async champion({ arcade }) {
      await arcade.send({ type: 'start', game, options, players: LONG_NAMES, bestOf: 3 })
      await playTurns(arcade, [good, poor])
      await arcade.next()
      await arcade.next()
      await playTurns(arcade, [poor, good])
      await arcade.next()
    },
    'result-draw': after([good, good]),
    'result-solo': after([good], { players: SOLO, goOn: false }),
    'result-worst': after([worst.turn, worst.runnerUp], longest),
  }
}

export async function countdown({ arcade }, game) {
  await arcade.start(game, {}, PAIR)
  await arcade.next()
}
