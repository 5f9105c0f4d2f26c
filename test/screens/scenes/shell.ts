import { LONG_NAMES, PAIR, plugIn } from './steps'

export const shell = {
  menu: () => {},
  settings: ({ page }) => page.keyboard.press('o'),
  'menu-wired': plugIn,
  'versus-worst': ({ arcade }) => arcade.start('mind-solve', {}, LONG_NAMES),
  async 'board-lost'(stage) {
    const host = await plugIn(stage)
    await host.command({ type: 'start', game: 'whack-a-mole', players: PAIR })
    await host.command({ type: 'next' })
    await host.command({ type: 'cabinet-board', board: 'no-such-port' })
    await stage.page.getByRole('main').getByText('The board came unplugged').waitFor()
  },
  async 'host-gone'(stage) {
    await stage.stopHost()
    await stage.page.getByText('not answering').waitFor()
  },
}
