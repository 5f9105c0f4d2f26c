import { without } from '../support/needs'
import { beginTurn, button, expect, onStage, reach, test, pressEnter } from './console'
import { test as staged } from './stage'

/** Waits for a fresh mole, and lets its first 100 ms go by, in which a press is too early. */
async function nextMole(page) {
  const moleIsUp = (up) => Boolean(document.querySelector('[aria-label$="mole!"]')) === up
  await page.waitForFunction(moleIsUp, false)
  await page.waitForFunction(moleIsUp, true)
  const label = await page.getByLabel(/mole!$/).getAttribute('aria-label')
  await page.waitForTimeout(120)
  return Number(/\d/.exec(label)[0])
}

test('Whack-a-Mole goes from the menu to its result, by key and by click', async ({ page }) => {
  test.skip(...without('slow tests'))
  await page.keyboard.press('1')
  await expect(page.getByRole('radio', { name: '10 s' })).toHaveCount(0)
  await button(page, 'Options').click()
  await page.getByRole('radio', { name: '10 s' }).check()
  await page.getByRole('radio', { name: 'Slow' }).check()
  await pressEnter(page)
  await beginTurn(page)

  await page.keyboard.press(`Digit${await nextMole(page)}`)
  await expect(page.getByTestId('score')).toHaveText('1')
  await page.getByLabel(`Hole ${await nextMole(page)}`).click({ force: true })
  await expect(page.getByTestId('score')).toHaveText('2')
  await page.keyboard.press(`Numpad${((await nextMole(page)) % 3) + 1}`)
  await expect(onStage(page, 'Wrong button!')).toBeVisible()

  await reach(page, 'turn-over')
  await expect(page.getByRole('heading', { name: 'Player 1 scored 2!' })).toBeVisible()
  await expect(page.getByRole('definition')).toHaveText(['2', /^\d+$/, '1', /\d ms/, /\d ms/])

  await button(page, 'Menu').click()
  await button(page, 'Play Whack-a-Mole').click()
  await expect(onStage(page, 'Time 10 s')).toBeVisible()
})

/** Runs in the page: how a mole looks with every animation wound to its start, against its end. */
function firstFrame(mole) {
  const animations = document.getAnimations()
  const look = () => {
    const { top, width, height } = mole.getBoundingClientRect()
    let opacity = Number(mole.checkVisibility({ visibilityProperty: true }))
    for (let each = mole; each; each = each.parentElement) opacity *= getComputedStyle(each).opacity
    return { top, area: width * height, opacity }
  }
  for (const animation of animations) animation.currentTime = 0
  const first = look()
  for (const animation of animations) animation.cancel()
  const last = look()
  return { opacity: first.opacity, size: first.area / last.area, sunkPx: first.top - last.top }
}

staged(
  'a mole is whole in its first frame, even where one was just hit',
  async ({ page, stage }) => {
    const { arcade } = stage
    await arcade.play('whack-a-mole')
    await stage.shown()
    // Held at their start, animations cannot be over before they are looked at.
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet()
      sheet.replaceSync('* { animation-play-state: paused !important }')
      document.adoptedStyleSheets = [sheet]
    })
    const elements = await page.getByTestId('field').locator('*').count()

    // Of four moles in three holes, one must come up in a hole that was used.
    for (let count = 0; count < 4; count++) {
      const hole = arcade.mole()
      await stage.shown()
      const mole = page.getByLabel(`Hole ${hole}: mole!`).getByTestId('mole')
      const { opacity, size, sunkPx } = await mole.evaluate(firstFrame)
      expect(opacity).toBe(1)
      expect(size).toBeGreaterThan(0.9)
      expect(sunkPx).toBeLessThanOrEqual(1)
      arcade.clock.advance(300)
      await arcade.press(hole)
      await stage.shown()
    }
    await expect(page.getByTestId('field').locator('*')).toHaveCount(elements)
  },
)

staged(
  'with no motion, words still tell each verdict, the streak and the hurry',
  async ({ page, stage }) => {
    const { arcade } = stage
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await arcade.play('whack-a-mole')
    async function pressAfter(ms, choose = (hole) => hole) {
      const hole = arcade.mole()
      arcade.clock.advance(ms)
      await arcade.press(choose(hole))
      return page.getByLabel(`Hole ${hole}`)
    }

    await expect(await pressAfter(50)).toContainText('Too early!')
    await expect(await pressAfter(300, (hole) => (hole % 3) + 1)).toContainText('Wrong button!')
    await expect(await pressAfter(1100)).toContainText('Too slow!')
    for (const ms of [310, 320, 330]) {
      await expect(await pressAfter(ms)).toContainText(new RegExp(`Whack!\\s*${ms} ms`))
    }
    await expect(onStage(page, 'Nice!')).toBeVisible()
    await expect(page.getByTestId('field').getByText('Hurry!')).toBeHidden()
    arcade.until(() => arcade.game.timeLeftMs <= 5000)
    await expect(page.getByTestId('field').getByText('Hurry!')).toBeVisible()
  },
)

staged('the menu comes to rest, and a key wakes it', async ({ page, stage }) => {
  await stage.shown()
  const moving = () =>
    page.evaluate(
      () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
    )
  // An endless animation cannot be finished, and would throw here.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
  await stage.shown()
  expect(await moving()).toBe(0)
  await page.keyboard.press('Shift')
  await expect.poll(moving).toBeGreaterThan(0)
})
