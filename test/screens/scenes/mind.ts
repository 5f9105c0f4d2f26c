import { solve } from '../../support/player'
import { commonScenes, LONG_NAMES, PAIR, playTurns } from './steps'

const game = 'mind-solve'
const LONGEST = { seconds: 120, level: 'expert' }

const answers = (right, wrong) => async (arcade) => {
  for (let count = 0; count < right + wrong; count++) {
    await arcade.answer(count < wrong ? 1 : 0)
    arcade.until(() => arcade.game.question)
  }
}

const playing =
  (act) =>
  async ({ arcade }) => {
    await arcade.play(game, { seconds: 30, bonus: true }, PAIR)
    await act(arcade)
  }

async function reachStar(arcade) {
  arcade.clock.advance(11_000)
  await arcade.answer()
}

export const mind = {
  ...commonScenes({
    game,
    menuKey: 3,
    options: { seconds: 30 },
    good: answers(9, 1),
    poor: answers(6, 3),
    worst: { options: LONGEST, turn: answers(108, 25), runnerUp: answers(100, 25) },
  }),
  async 'set-up-worst'({ page }) {
    await page.keyboard.press('3')
    for (const [index, name] of LONG_NAMES.entries())
      await page.getByLabel(`Name of player ${index + 1}`).fill(name)
  },
  async 'set-up-teaching'({ page }) {
    await page.keyboard.press('3')
    await page.getByRole('button', { name: 'Teaching' }).click()
    for (const name of ['×', '7', '8']) await page.getByRole('checkbox', { name }).check()
  },
  async 'play-check'({ arcade }) {
    await arcade.play(game, { mode: 'tables-check' }, PAIR)
    arcade.until(() => arcade.game.question && arcade.game.detail.progress.number === 11)
  },
  'play-question': playing((arcade) => arcade.keys(String(solve(arcade.game.question.text))[0])),
  'play-right': playing(answers(3, 0)),
  'play-star': playing(reachStar),
  'play-bonus': playing(async (arcade) => {
    await reachStar(arcade)
    await arcade.answer()
  }),
  'play-correction': playing((arcade) => arcade.answer(1)),
  'play-last-seconds': playing((arcade) => arcade.clock.advance(26_000)),
  async 'play-worst'({ arcade }) {
    await arcade.start(game, LONGEST, LONG_NAMES)
    await playTurns(arcade, [answers(108, 0)])
    await arcade.next()
    await arcade.begin()
    await answers(100, 0)(arcade)
    await arcade.keys('88888')
  },
}
