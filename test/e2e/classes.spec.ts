import { openClasses } from '../screens/scenes/classes'
import { expect, test } from './stage'

test('a teacher chooses columns, imports, sets a level and erases a pupil', async ({
  stage,
  page,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true })
  await openClasses(stage)
  const chooser = page.waitForEvent('filechooser')
  await button('Choose a file').click()
  const buffer = Buffer.from('Holm;Ida;hunter2\nSaid;<b>x</b>;hunter2\nLang;Zoë;hunter2')
  await (await chooser).setFiles({ name: 'Oak.csv', mimeType: 'text/csv', buffer })

  await expect(page.getByRole('alert')).toContainText('no header')
  await page.getByLabel('Column 1').selectOption('Family name')
  await expect(page.getByText('Found 3 pupils')).toBeVisible()
  await page.getByLabel('Column 2').selectOption('Given name')
  await expect(page.getByText('<b>x</b> Said')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('hunter2')
  await button('Import').click()

  await button('Levels and time').click()
  await expect(page.getByLabel('Level of Ida Holm')).toHaveCount(0)
  await button('Reveal').click()
  await page.getByLabel('Level of Ida Holm').selectOption('Easy')
  await button('Names').click()
  await button('Zoë Lang').click()
  await button('Erase…').click()
  await button('Erase').click()
  await expect(button('Zoë Lang')).toHaveCount(0)
  expect(await stage.store.call('listPupils', 1)).toMatchObject([
    { name: 'Ida Holm', level: 'easy' },
    { name: '<b>x</b> Said', level: null },
  ])
})
