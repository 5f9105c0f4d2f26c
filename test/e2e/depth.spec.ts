import { readFile } from 'node:fs/promises'
import { depth, walkBest } from '../screens/scenes/depth'
import { button, reach, pressEnter } from './console'
import { expect, test } from './stage'

test('the ladder is played by key and tap, and goes on from the first unsolved level', async ({
  stage,
  page,
}) => {
  const { arcade } = stage
  await page.keyboard.press('4')
  await pressEnter(page)
  await reach(page, 'ready')
  await pressEnter(page)
  await reach(page, 'playing')
  arcade.clock.advance(100)
  const [step] = arcade.game.detail.legal
  await page.getByRole('button', { name: new RegExp(`^Block ${step}\\b`) }).click()
  await expect.poll(() => arcade.game.detail.runs[0].path).toEqual([1, step])
  await page.keyboard.press('Backspace')
  await expect.poll(() => arcade.game.detail.runs[0].path).toEqual([1])
  await walkBest(arcade, 1)
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible()
  await arcade.send({ type: 'menu' })
  await stage.shown()
  await page.keyboard.press('4')
  await button(page, 'Level 2').waitFor()
  await pressEnter(page)
  await expect.poll(() => arcade.game?.detail.level).toBe(2)
})

test('the stars of every level come from the records, whichever browser won them', async ({
  stage,
  page,
}) => {
  const win = (level, score, input) =>
    stage.store.saveTurn({
      ...{ id: `${level}-${input}`, matchId: 'm', lessonId: null, pupilId: null, round: 1 },
      ...{
        game: 'rat-ladder',
        options: {},
        detail: {},
        durationMs: 1,
        isNamed: true,
        team: null,
        player: 'Asha',
      },
      ...{ input, score, ranking: { settings: { level }, tieBreak: 1 } },
    })
  for (let level = 1; level <= 28; level++) {
    await win(level, 2, 'screen')
    await win(level, level === 7 ? 3 : 1, 'cabinet')
  }
  await page.keyboard.press('4')
  await button(page, 'Level 29').click()
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toHaveCount(27)
  await expect(button(page, '7 3 of 3 stars')).toBeVisible()
  for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key)
  await expect(button(page, 'Level 23')).toBeVisible()
})

test('the reaction lab gives the median, the spread and a CSV', async ({ stage, page }) => {
  await depth['lab-result'](stage)
  await expect(page.getByText('Median 281 ms. Middle half 264 to 304 ms.').first()).toBeVisible()
  await expect(page.locator('.podium b')).toHaveText(['281', '281'])
  await stage.rest()
  const saved = page.waitForEvent('download')
  await button(page, 'CSV').first().click()
  expect(await readFile(await (await saved).path(), 'utf8')).toMatch(
    /^trial,reaction_ms\r\n1,231\r\n2,250\r\n/,
  )
})
