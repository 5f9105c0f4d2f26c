import { test as base, expect } from '@playwright/test'
import { DOUBLE_PRESS_MS } from '../../src-main/protocol/play'
import { serve } from '../support/serve'

export { expect }

/** Each test gets a console of its own, open at the menu, and fails on any error in the page. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const host = await serve()
    await use(host)
    await host.stop()
  },
  page: async ({ page, host }, use) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    await page.goto(host.url)
    await expect(page.getByRole('heading', { name: 'Breadboard Arcade' })).toBeVisible()
    await use(page)
    expect(errors).toEqual([])
  },
})

export const button = (page, name) => page.getByRole('button', { name, exact: true })

/** Leaves out the panel, whose LCD often says the same. */
export const onStage = (page, text) => page.getByRole('main').getByText(text)

/** Presses Enter late enough not to be taken for the double of the one before. */
export async function pressEnter(page) {
  await page.waitForTimeout(DOUBLE_PRESS_MS)
  await page.keyboard.press('Enter')
}

export async function reach(page, phase) {
  await expect(page.getByTestId('match')).toHaveAttribute('data-phase', phase, { timeout: 30_000 })
}

/** Leaves a screen that follows a turn or shows the result, where a key is not heard at first. */
export async function goOnFrom(page, phase, act = () => page.keyboard.press('Enter')) {
  await reach(page, phase)
  await page.waitForTimeout(1100)
  await act()
  await expect(page.getByTestId('match')).not.toHaveAttribute('data-phase', phase)
}

export async function beginTurn(page) {
  await reach(page, 'ready')
  await pressEnter(page)
  await reach(page, 'playing')
}

/** Works out the question on the screen. */
export async function answerOnScreen(page) {
  const [left, sign, right] = (await page.getByTestId('question').innerText()).split(' ')
  const [a, b] = [Number(left), Number(right)]
  return { '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[sign]
}

export async function answerRightly(page, times) {
  for (let count = 0; count < times; count++) {
    const asked = await page.getByTestId('question').innerText()
    await page.keyboard.type(`${await answerOnScreen(page)}\n`)
    await expect(page.getByTestId('question')).not.toHaveText(asked)
  }
}
