import { expect, test } from './stage'

/** Notes the pitch of every note that the page starts. The real audio nodes still run. */
async function listen(page) {
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    globalThis.heardHz = []
    OscillatorNode.prototype.start = function (when) {
      globalThis.heardHz.push(Math.round(this.frequency.value))
      start.call(this, when)
    }
  })
  // A browser is silent until it has been touched.
  await page.keyboard.press('x')
  return () => page.evaluate(() => globalThis.heardHz.splice(0))
}

async function countDown({ arcade, shown }) {
  await arcade.start('whack-a-mole')
  await arcade.next()
  await shown()
}

test('cues sound, unless muted or played by the buzzer, and mute is remembered', async ({
  stage,
  page,
}) => {
  const heard = await listen(page)
  await countDown(stage)
  expect(await heard()).toEqual([523])

  stage.arcade.cabinet.connect(['buzzer'])
  await countDown(stage)
  expect(await heard()).toEqual([])
  // The buzzer has no tone for a mole coming up, so the screen still plays that.
  stage.arcade.mole()
  await stage.shown()
  expect(await heard()).toEqual([260])

  stage.arcade.cabinet.unplug()
  await page.keyboard.press('s')
  await countDown(stage)
  expect(await heard()).toEqual([])
  await page.reload()
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('v')
  await page.keyboard.press('v')
  await expect(page.getByRole('button', { name: 'Volume 4 of 5' })).toBeVisible()
})

test('a gamepad works as the three buttons, and a held one counts once', async ({
  stage,
  page,
}) => {
  const { arcade } = stage
  // Chromium cannot be given a gamepad, so this stands in for the browser's list of them.
  const hold = (index) =>
    page.evaluate(async (held) => {
      const buttons = [0, 1, 2].map((each) => ({ pressed: each === held }))
      await new Promise((polled) => {
        navigator.getGamepads = () => {
          polled()
          return [null, { index: 1, mapping: '', buttons }]
        }
        dispatchEvent(new Event('gamepadconnected'))
      })
    }, index)
  await hold(null)
  await hold(0)
  await expect.poll(() => arcade.game?.id).toBe('whack-a-mole')
  await hold(0)
  await hold(null)
  await stage.shown()
  expect(arcade.game.phase).toBe('ready')

  await arcade.begin()
  const hole = arcade.mole()
  arcade.clock.advance(300)
  await hold(hole - 1)
  await expect.poll(() => arcade.player.reactionsMs).toEqual([300])
})
