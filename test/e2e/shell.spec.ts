import { button, expect, goOnFrom, onStage, reach, test } from './console'

test('a name stays text, and Esc alone never leaves a match', async ({ page }) => {
  await button(page, 'How to play Rat in a Maze').click()
  await expect(onStage(page, 'Go in at 1 and come out at 9.')).toBeVisible()
  await page.keyboard.press('Enter')
  await page.getByLabel('Name of player 1').pressSequentially('<b>x</b> 2\n')
  await expect(page.getByTestId('name')).toHaveText('<b>x</b> 2')
  await expect(page.getByRole('heading', { name: 'Get ready, <b>x</b> 2!' })).toBeVisible()

  await page.keyboard.press('Escape')
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Go!')).toBeVisible()
  await page.keyboard.press('Escape')
  await page.keyboard.press('m')
  await expect(button(page, 'Play MindSolve')).toBeVisible()
})

test('the screen follows a match that was started elsewhere', async ({ page, host }) => {
  await expect(page.getByTestId('board')).toContainText('No board')
  await button(page, 'Play MindSolve').click()
  await host.command({ type: 'start', game: 'rat-maze', options: { paneer: [] } })
  await reach(page, 'ready')
  await page.getByRole('switch', { name: 'Switch 4' }).click()
  await expect(button(page, 'Block 4: paneer')).toBeVisible()
})

test('a missing token, a wrong one and a stopped host are each explained', async ({
  page,
  host,
  context,
}) => {
  const stranger = await context.newPage()
  await stranger.goto(host.origin)
  await expect(stranger.getByRole('alert')).toContainText('no token')
  await stranger.goto(`${host.origin}/#token=wrong`)
  await expect(stranger.getByRole('alert')).toContainText('token is wrong')

  await host.stop()
  await expect(page.getByRole('alert')).toContainText('not answering')
})

test.describe('on a small touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 800, height: 480 } })

  test('taps alone go from the menu to a result and back', async ({ page }) => {
    for (const name of ['Play Rat in a Maze', 'Start', 'Go!']) await button(page, name).tap()
    await reach(page, 'playing')
    for (const block of [1, 4, 7, 8, 9]) await page.getByLabel(`Block ${block}`).tap()
    await button(page, 'Finish').tap()
    await goOnFrom(page, 'turn-over', () => button(page, 'See the result').tap())
    await expect(page.getByRole('region', { name: 'Player 1' })).toContainText('1-4-7-8-9')
    await button(page, 'Menu').tap()
    await expect(button(page, 'Play MindSolve')).toBeVisible()
  })
})
