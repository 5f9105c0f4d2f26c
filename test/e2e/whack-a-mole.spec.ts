import { beginTurn, button, expect, goOnFrom, onStage, reach, test } from './console'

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
  await page.keyboard.press('1')
  await page.getByRole('radio', { name: '10 s' }).check()
  await page.getByRole('radio', { name: 'Slow' }).check()
  await page.keyboard.press('Enter')
  await beginTurn(page)

  await page.keyboard.press(`Digit${await nextMole(page)}`)
  await expect(page.getByTestId('score')).toHaveText('1')
  await page.getByLabel(`Hole ${await nextMole(page)}`).click({ force: true })
  await expect(page.getByTestId('score')).toHaveText('2')
  await page.keyboard.press(`Numpad${((await nextMole(page)) % 3) + 1}`)
  await expect(onStage(page, 'Wrong button!')).toBeVisible()

  await goOnFrom(page, 'turn-over')
  await reach(page, 'result')
  await expect(page.getByRole('heading', { name: 'Player 1 scored 2!' })).toBeVisible()
  await expect(page.getByRole('definition')).toHaveText(['2', /^\d+$/, '1', /\d ms/, /\d ms/])

  await button(page, 'Menu').click()
  await button(page, 'Play Whack-a-Mole').click()
  await expect(page.getByRole('radio', { name: '10 s' })).toBeChecked()
})
