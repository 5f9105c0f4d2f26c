import { LONG_NAMES, PAIR } from './steps'

const EVERY_PART = ['leds', 'buttons', 'switches', 'motors', 'keypad', 'buzzer', 'lcd']

export const shell = {
  menu: () => {},
  settings: ({ page }) => page.keyboard.press('o'),
  'menu-wired': ({ arcade }) => arcade.cabinet.connect(EVERY_PART),
  'versus-worst': ({ arcade }) => arcade.start('mind-solve', {}, LONG_NAMES),
  async 'board-lost'({ arcade }) {
    arcade.cabinet.connect(EVERY_PART)
    await arcade.play('whack-a-mole', {}, PAIR)
    arcade.cabinet.unplug()
  },
  async 'host-gone'(stage) {
    await stage.stopHost()
    await stage.page.getByText('not answering').waitFor()
  },
}
