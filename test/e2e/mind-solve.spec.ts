import {
  answerOnScreen,
  answerRightly,
  beginTurn,
  button,
  expect,
  goOnFrom,
  onStage,
  reach,
  test,
} from './console'

const LONG_SOLO = {
  type: 'start',
  game: 'mind-solve',
  players: ['Asha'],
  options: { seconds: 120 },
}

async function playTurn(page, rightAnswers) {
  await beginTurn(page)
  await answerRightly(page, rightAnswers)
  await goOnFrom(page, 'turn-over')
}

test('a two-round duel from the menu keeps totals and wins until a reset', async ({ page }) => {
  test.slow()
  await page.keyboard.press('3')
  for (const name of ['Asha', 'Ben']) {
    await page.keyboard.press('ArrowDown')
    await page.keyboard.type(name)
  }
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByRole('radio', { name: '10 s' })).toBeChecked()
  await page.keyboard.press('Enter')

  await playTurn(page, 3)
  await playTurn(page, 1)
  await expect(page.getByRole('heading', { name: 'Asha wins!' })).toBeVisible()
  await goOnFrom(page, 'result')

  await expect(page.getByRole('heading', { name: 'Get ready, Ben!' })).toBeVisible()
  await playTurn(page, 2)
  await playTurn(page, 1)
  await expect(page.getByRole('heading', { name: 'Ben wins!' })).toBeVisible()
  await expect(page.getByTestId('round')).toHaveText('2')
  await expect(page.getByTestId('score')).toHaveText(['1', '2'])
  await expect(page.getByTestId('total')).toHaveText(['4', '3'])
  await expect(page.getByTestId('wins')).toHaveText(['1', '1'])

  await page.keyboard.press('r')
  await expect(page.getByTestId('round')).toHaveText('1')
  await expect(page.getByTestId('total')).toHaveText(['0', '0'])
  await expect(page.getByTestId('wins')).toHaveText(['0', '0'])
})

test('a reload or a pause in mid-turn loses nothing', async ({ page, host }) => {
  await host.command(LONG_SOLO)
  await beginTurn(page)
  await answerRightly(page, 2)
  const question = await page.getByTestId('question').innerText()
  const answer = String(await answerOnScreen(page))
  await page.keyboard.type(answer)
  await expect(page.getByLabel('Your answer')).toHaveValue(answer)
  await expect(page.getByRole('timer')).not.toHaveText(/120|119/)
  const secondsBefore = Number(await page.getByRole('timer').innerText())

  await page.reload()
  await expect(page.getByTestId('question')).toHaveText(question)
  await expect(page.getByTestId('score')).toHaveText('2')
  await expect(page.getByLabel('Your answer')).toBeFocused()
  expect(Number(await page.getByRole('timer').innerText())).toBeLessThanOrEqual(secondsBefore)

  await page.keyboard.press('Escape')
  await reach(page, 'paused')
  await expect(page.getByTestId('question')).toHaveCount(0)
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Your answer')).toHaveValue(answer)
  await button(page, 'Submit').click()
  await expect(page.getByTestId('score')).toHaveText('3')
})

test('a held key counts once, and text from an input method counts too', async ({ page, host }) => {
  await host.command(LONG_SOLO)
  await beginTurn(page)
  await page.keyboard.type(String(await answerOnScreen(page)))
  await page.keyboard.down('Enter')
  await expect(page.getByTestId('score')).toHaveText('1')

  // A second `down` is an auto-repeat. Were Enter's heard, it would submit the 9.
  for (const key of ['9', '9', 'Enter', 'Enter']) await page.keyboard.down(key)
  await page.keyboard.insertText('８٧')
  await expect(page.getByLabel('Your answer')).toHaveValue('987')

  const solved = `${await page.getByTestId('question').innerText()} = ${await answerOnScreen(page)}`
  await page.keyboard.up('Enter')
  await page.keyboard.press('Enter')
  await expect(onStage(page, solved)).toBeVisible()
  await expect(page.getByTestId('score')).toHaveText('1')
})
