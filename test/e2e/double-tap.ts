/** Stops the page's timers, so that the gap between two taps is the same on a busy machine. */
export async function freezePage(page) {
  await page.clock.install({ time: 0 })
  await page.reload()
  await page.getByRole('main').waitFor()
  await page.clock.pauseAt(60_000)
}

/** Moves the page's clock and the console's together. */
export async function wait(stage, ms) {
  stage.arcade.clock.advance(ms)
  await stage.page.clock.runFor(ms)
  await stage.answered()
}

/** Taps a spot as a finger would, whatever is there. */
export async function tapAt(stage, [x, y]) {
  const hasTouch = await stage.page.evaluate(() => navigator.maxTouchPoints > 0)
  await (hasTouch ? stage.page.touchscreen.tap(x, y) : stage.page.mouse.click(x, y))
  await stage.answered()
}

/** Two taps 180 ms and 26 px apart, on a frozen page, and then a pause. */
export async function doubleTap(stage, control) {
  const { x, y, width, height } = await control.boundingBox()
  const spot = (offset) => [x + width / 2 + offset, y + height / 2]
  await tapAt(stage, spot(-13))
  await wait(stage, 180)
  await tapAt(stage, spot(13))
  await wait(stage, 400)
}
