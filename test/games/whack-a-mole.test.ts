import { describe, expect, test } from 'vitest'
import { rig } from '../support/rig'

const other = (hole) => (hole % 3) + 1

async function playing(options, seed = 1) {
  const arcade = rig({ seed })
  await arcade.play('whack-a-mole', options)
  return arcade
}

function stamped(arcade, buttons, agoMs = 0) {
  arcade.cabinet.emit({ type: 'press', buttons, hostMs: arcade.clock.nowMs() - agoMs })
}

/** Time from now to the next mole. */
function waitMs(arcade) {
  const fromMs = arcade.clock.nowMs()
  arcade.mole()
  return arcade.clock.nowMs() - fromMs
}

describe('a mole', () => {
  test('scores once when hit, goes out, and gives the reaction to a microsecond', async () => {
    const arcade = await playing()
    const hole = arcade.mole()
    arcade.clock.advance(312.3456)
    await arcade.press(hole)
    expect(await arcade.press(hole)).toMatchObject({ applied: false, code: 'no-mole' })
    expect(arcade.player).toMatchObject({ score: 1, reactionsMs: [312.346] })
    expect(arcade.cabinet.outputs.leds).toEqual([false, false, false])
  })

  test.each([1000, 1500])(
    'stays up for a window of %i ms, then counts as a miss',
    async (windowMs) => {
      const arcade = await playing({ windowMs })
      arcade.mole()
      arcade.clock.advance(windowMs - 1)
      expect(arcade.view.panel.leds).toContain(true)
      arcade.clock.advance(1)
      expect(arcade.view.panel.leds).not.toContain(true)
      arcade.clock.advance(50)
      expect(arcade.game.detail.tallies[0].misses).toBe(1)
    },
  )

  test('comes after a gap of 150 to 250 ms, evenly from the three holes', async () => {
    const arcade = await playing({ seconds: 600, windowMs: 200 })
    const counts = [0, 0, 0]
    const gapsMs = []
    for (let moles = 0; moles < 1200; moles++) {
      gapsMs.push(waitMs(arcade))
      counts[arcade.mole() - 1]++
      arcade.clock.advance(200)
    }
    expect([Math.min(...gapsMs), Math.max(...gapsMs)]).toEqual([150, 250])
    // Four standard deviations.
    for (const count of counts) expect(Math.abs(count - 400)).toBeLessThan(66)
  })

  test.each([
    ['wrong', 300, (hole) => [other(hole)]],
    ['double', 300, (hole) => [hole, other(hole)]],
    ['early', 99, (hole) => [hole]],
  ])(
    'is lost to a %s press, and the gap waits for its window',
    async (verdict, afterMs, buttons) => {
      const arcade = await playing()
      const hole = arcade.mole()
      arcade.clock.advance(afterMs)
      stamped(arcade, buttons(hole))
      expect(arcade.view.panel.leds).not.toContain(true)
      expect(arcade.game.detail.outcome).toMatchObject({ verdict, hole })
      await arcade.press(hole)
      expect(arcade.game.detail.tallies[0]).toMatchObject({ hits: 0, misses: 0, wrongPresses: 1 })
      const gapMs = waitMs(arcade) - (1000 - afterMs)
      expect(gapMs).toBeGreaterThanOrEqual(150)
      expect(gapMs).toBeLessThanOrEqual(250)
    },
  )

  test('survives an early repeat of the button just hit', async () => {
    const arcade = await playing()
    const first = arcade.mole()
    arcade.clock.advance(100)
    await arcade.press(first)
    const second = arcade.mole()
    arcade.clock.advance(40)
    expect(await arcade.press(first)).toMatchObject({ applied: false, code: 'repeat' })
    arcade.clock.advance(200)
    await arcade.press(second)
    expect(arcade.player.reactionsMs).toEqual([100, 240])
  })

  test('forgives wrong and early presses without penalties', async () => {
    const arcade = await playing({ penalties: false })
    const hole = arcade.mole()
    arcade.clock.advance(10)
    await arcade.press(other(hole))
    await arcade.press(hole)
    expect(arcade.player.score).toBe(1)
  })

  test('is withdrawn by a pause, and is neither a miss nor a free hit', async () => {
    const arcade = await playing()
    const hole = arcade.mole()
    arcade.clock.advance(400)
    await arcade.send({ type: 'pause' })
    expect(arcade.game.detail.mole).toBeNull()
    expect(arcade.cabinet.outputs.leds).not.toContain(true)
    arcade.clock.advance(9000)
    await arcade.send({ type: 'resume' })
    await arcade.press(hole)
    expect(waitMs(arcade)).toBeGreaterThanOrEqual(150)
    expect(arcade.game.detail.tallies[0]).toMatchObject({ hits: 0, misses: 0, wrongPresses: 0 })
  })

  test('is timed from when it really lit, if the host was late', async () => {
    const arcade = await playing()
    arcade.clock.stall(700)
    const hole = arcade.mole()
    arcade.clock.advance(900)
    await arcade.press(hole)
    expect(arcade.player.reactionsMs).toEqual([900])
  })
})

describe('a stamped press', () => {
  test.each([
    [999, 1],
    [1001, 0],
  ])('at %i ms, arriving 45 ms later, scores %i', async (atMs, score) => {
    const arcade = await playing()
    const hole = arcade.mole()
    arcade.clock.advance(atMs + 45)
    expect(arcade.view.panel.leds).not.toContain(true)
    stamped(arcade, [hole], 45)
    arcade.clock.advance(50)
    expect(arcade.game.detail.tallies[0]).toMatchObject({ hits: score, misses: 1 - score })
  })

  test('from before the mole lit is a press in the gap', async () => {
    const arcade = await playing()
    const hole = arcade.mole()
    arcade.clock.advance(5)
    stamped(arcade, [hole], 6)
    expect(arcade.game.detail.mole).not.toBeNull()
  })

  test.each([
    [29_999, 0, 1],
    [30_001, 0, 0],
    [29_999, 49, 1],
    [30_001, 40, 0],
  ])('at %i ms of the turn, %i ms late, scores %i', async (atMs, lateMs, score) => {
    // Three long windows and their gaps outlast the turn, so the third mole is up at its end.
    const arcade = await playing({ windowMs: 10_000 })
    arcade.clock.advance(29_000)
    const hole = arcade.mole()
    arcade.clock.advance(atMs + lateMs - 29_000)
    if (atMs + lateMs > 30_000) expect(arcade.view.panel.leds).not.toContain(true)
    stamped(arcade, [hole], lateMs)
    arcade.finishTurn()
    expect(arcade.game.detail.tallies[0]).toMatchObject({ hits: score, misses: 2 })
  })
})

test('the result has hits, misses, wrong presses, and best and median reaction', async () => {
  const arcade = await playing({ seconds: 5 })
  for (const reactionMs of [400, 200, 300, 700]) {
    const hole = arcade.mole()
    arcade.clock.advance(reactionMs)
    await arcade.press(hole)
  }
  const hole = arcade.mole()
  arcade.clock.advance(200)
  await arcade.press(other(hole))
  arcade.finishTurn()
  expect(arcade.game.detail.tallies[0]).toMatchObject({
    ...{ hits: 4, wrongPresses: 1, bestStreak: 4 },
    ...{ bestMs: 200, medianMs: 350 },
  })
})
