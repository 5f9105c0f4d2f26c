import { answerOnScreen, button, reach, pressEnter } from './console'
import { expect, test } from './stage'

const keyboard = (page) => ({
  choose: ({ menuKey }) => page.keyboard.press(menuKey),
  goOn: () => pressEnter(page),
  leave: () => page.keyboard.press('m'),
  whack: (hole) => page.keyboard.press(String(hole)),
  run: (path) => page.keyboard.type(`${path}0`),
  answer: (digits) => page.keyboard.type(`${digits}\n`),
})

const touch = (page, stage = page.getByRole('main')) => ({
  choose: ({ title }) => button(page, `Play ${title}`).tap(),
  goOn: () => stage.locator('button.primary').tap(),
  leave: () => button(page, 'Menu').tap(),
  whack: (hole) => stage.getByLabel(`Hole ${hole}`).tap(),
  async run(path) {
    for (const block of path) await stage.getByLabel(`Block ${block}`).tap()
    await button(page, 'Finish').tap()
  },
  async answer(digits) {
    for (const name of [...digits, 'Submit']) await button(stage, name).tap()
  },
})

/** Each `turn` scores two points. */
const GAMES = [
  {
    title: 'Whack-a-Mole',
    menuKey: '1',
    async turn({ arcade, shown }, controls) {
      for (const score of [1, 2]) {
        const hole = arcade.mole()
        arcade.clock.advance(300)
        await shown()
        await controls.whack(hole)
        await expect.poll(() => arcade.player.score).toBe(score)
      }
    },
  },
  {
    title: 'Rat in a Maze',
    menuKey: '2',
    async turn({ arcade }, controls) {
      for (const block of [1, 4, 7, 8, 9])
        await arcade.send({ type: 'switch', block, closed: block === 4 || block === 8 })
      await controls.run('14789')
      await expect.poll(() => arcade.game.phase).toBe('turn-over')
    },
  },
  {
    title: 'MindSolve',
    menuKey: '3',
    async turn({ page, arcade, shown }, controls) {
      for (const score of [1, 2]) {
        await shown()
        await controls.answer(String(await answerOnScreen(page)))
        await expect.poll(() => arcade.player.score).toBe(score)
      }
    },
  },
]

for (const [way, controlsOn] of Object.entries({ keyboard, touch })) {
  test.describe(`by ${way} alone`, () => {
    test.use({
      hasTouch: way === 'touch',
      viewport: { width: 800, height: 480 },
      // Playwright taps only what keeps still.
      contextOptions: { reducedMotion: way === 'touch' ? 'reduce' : 'no-preference' },
    })

    for (const game of GAMES) {
      test(`${game.title} goes from the menu to its result and back`, async ({ page, stage }) => {
        const { arcade } = stage
        const controls = controlsOn(page)
        await controls.choose(game)
        await expect(button(page, 'Start')).toBeVisible()
        await controls.goOn()
        await reach(page, 'ready')

        async function goOnFrom(phase) {
          await reach(page, phase)
          await stage.rest()
          await controls.goOn()
          await expect.poll(() => arcade.game.phase).not.toBe(phase)
        }
        for (const player of arcade.game.players) {
          await goOnFrom('ready')
          expect(arcade.player.id).toBe(player.id)
          await stage.jumpTo('playing')
          await game.turn(stage, controls)
          await stage.jumpTo('turn-over')
          // A solo turn's end is already its result.
          if (arcade.game.players.length > 1) await goOnFrom('turn-over')
        }

        await expect(page.getByTestId('score')).toHaveText(arcade.game.players.map(() => '2'))
        await stage.rest()
        await controls.leave()
        await expect(button(page, `Play ${game.title}`)).toBeVisible()
      })
    }
  })
}
