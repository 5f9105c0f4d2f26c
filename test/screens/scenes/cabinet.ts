import { button } from '../../e2e/console'

async function openCabinet(stage) {
  await stage.page.keyboard.press('c')
  await stage.page.getByRole('tabpanel').waitFor()
}

const emulatedTab = (key, landmark) => async (stage) => {
  await stage.moveToConsole(['--board=emulated'])
  await openCabinet(stage)
  await stage.page.getByRole('region', { name: 'Connected' }).waitFor()
  await stage.page.keyboard.press(key)
  await landmark(stage.page).waitFor()
}

export const cabinet = {
  'no-board': openCabinet,
  board: emulatedTab('b', (page) => page.getByRole('tabpanel')),
  wiring: emulatedTab('w', (page) => button(page, 'Button 1: D2')),
  test: emulatedTab('t', (page) => button(page, 'Try LCD')),
}
