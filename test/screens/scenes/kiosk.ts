/** A kiosk after these presses, with a breath between them. */
const after = (buttons) => async (stage) => {
  const { arcade } = stage
  await arcade.send({ type: 'kiosk-set', settings: { on: true } })
  for (const button of buttons) {
    arcade.clock.advance(1000)
    if (arcade.game?.phase === 'countdown') await arcade.next()
    await arcade.press(Number(button))
    await arcade.settled()
  }
}

export const kiosk = {
  demo: after(''),
  menu: after('1'),
  players: after('13'),
  'maze-ready': after('121'),
  async paused(stage) {
    await after('12122')(stage)
    await stage.arcade.send({ type: 'pause' })
  },
  maze: after('12122'),
  async choices(stage) {
    await after('1311')(stage)
    await stage.arcade.next()
  },
  async initials(stage) {
    await after('121')(stage)
    await stage.arcade.send({ type: 'switch', block: 1, closed: true })
    await after(`${'2'.repeat(9)}322`)(stage)
    await stage.page.locator('[data-screen=initials]').waitFor()
  },
  async staff(stage) {
    await after('')(stage)
    await stage.arcade.send({ type: 'pin-unlock', pin: '0000' })
  },
}
