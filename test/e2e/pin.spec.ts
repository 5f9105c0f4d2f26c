import { button } from './console'
import { expect, test } from './stage'

test('the teacher pages ask for the PIN each time, once one is set', async ({ stage, page }) => {
  const tabs = page.getByRole('tablist')
  await page.keyboard.press('t')
  await button(page, 'Set PIN').click()
  await page.keyboard.type('2468\n2468\n')
  await expect.poll(() => stage.arcade.view.pin.isSet).toBe(true)
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(button(page, 'PIN is on')).toBeVisible()
  await page.reload()
  await button(page, 'Teacher').click()
  await page.keyboard.type('1111\n')
  await expect(page.getByText('That is not the PIN.')).toBeVisible()
  await expect(tabs).toBeHidden()
  await page.keyboard.type('2468\n')
  await expect(tabs).toBeVisible()
})
