import { beginTurn, button, expect, goOnFrom, onStage, reach, test } from './console'

const block = (page, number) => page.getByRole('button', { name: `Block ${number}` })

test('with paneer in 1, 5 and 6, the second player’s shorter path wins', async ({ page }) => {
  await button(page, 'Play Rat in a Maze').click()
  await page.getByRole('radio', { name: '2 players' }).check()
  await page.getByLabel('Name of player 1').fill('Asha')
  await page.getByLabel('Name of player 2').fill('Ben')
  await button(page, 'Start').click()
  await expect(onStage(page, 'Look away, Ben!')).toBeVisible()
  for (let number = 1; number <= 9; number++) {
    const laid = (await block(page, number).getAttribute('aria-label')).includes('paneer')
    if (laid !== [1, 5, 6].includes(number)) await block(page, number).click()
  }

  await beginTurn(page)
  await page.keyboard.type('1234')
  await expect(page.getByTestId('advice')).toContainText('One block at a time')
  await page.keyboard.type('654789')
  await expect(page.getByTestId('advice')).toContainText('Press 0')
  await page.keyboard.press('0')
  await goOnFrom(page, 'turn-over')

  await beginTurn(page)
  await expect(onStage(page, '1-2-3-6')).toHaveCount(0)
  await block(page, 1).click()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowDown')
  await block(page, 6).click()
  await button(page, 'Keypad 9').click()
  await button(page, 'Finish').click()
  await goOnFrom(page, 'turn-over', () => button(page, 'See the result').click())

  await reach(page, 'result')
  await expect(page.getByRole('heading', { name: 'Ben wins!' })).toBeVisible()
  await expect(page.getByTestId('score')).toHaveText(['3', '3'])
  await expect(page.getByTestId('wins')).toHaveText(['0', '1'])
  await expect(page.getByRole('region', { name: 'Asha' })).toContainText('1-2-3-6-5-4-7-8-9')
  await expect(page.getByRole('region', { name: 'Ben' })).toContainText('1-2-5-6-9')
  await expect(page.getByRole('region', { name: 'Best route' })).toContainText(/1-[24]-5-6-9/)
})
