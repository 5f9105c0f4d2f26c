import { expect, test } from 'vitest'
import { rig } from '../support/rig'

async function hit(arcade, afterMs) {
  const hole = arcade.mole()
  arcade.clock.advance(afterMs)
  await arcade.press(hole)
}

test('in survival the window shrinks with each hit, until three moles are lost', async () => {
  const arcade = rig()
  await arcade.play('whack-a-mole', { mode: 'survival' })
  for (let hits = 0; hits < 20; hits++) await hit(arcade, 200)
  expect(arcade.game).toMatchObject({ timeLeftMs: null, detail: { windowMs: 544, lives: 3 } })
  await hit(arcade, 545)
  await arcade.press((arcade.mole() % 3) + 1)
  expect(arcade.game).toMatchObject({ phase: 'playing', detail: { lives: 1 } })
  arcade.finishTurn()
  expect(arcade.game.detail.tallies[0]).toMatchObject({ hits: 20, misses: 2, wrongPresses: 1 })
})

test('the lab waits 1 to 4 s, and makes a trial again after a false start', async () => {
  const arcade = rig()
  await arcade.start('whack-a-mole', { mode: 'lab', trials: 30 })
  await arcade.press(1)
  arcade.clock.advance(900)
  await arcade.press(3)
  await hit(arcade, 99)
  expect(arcade.game.detail).toMatchObject({ trial: 1, tallies: [{ falseStarts: 2 }] })
  const waitsMs = []
  while (arcade.game.phase === 'playing') {
    const fromMs = arcade.clock.nowMs()
    arcade.mole()
    waitsMs.push(arcade.clock.nowMs() - fromMs)
    arcade.clock.advance(250)
    await arcade.press(3)
  }
  expect(arcade.player.reactionsMs).toEqual(Array(30).fill(250))
  expect(waitsMs.every((ms) => ms >= 1000 && ms <= 4000)).toBe(true)
  expect(Math.max(...waitsMs) - Math.min(...waitsMs)).toBeGreaterThan(2000)
})

test('in the lab, the lower median wins', async () => {
  const arcade = rig()
  await arcade.start('whack-a-mole', { mode: 'lab', trials: 3 }, ['Asha', 'Ben'])
  for (const reactionMs of [300, 280]) {
    await arcade.begin()
    for (let trials = 0; trials < 3; trials++) await hit(arcade, reactionMs)
    await arcade.next()
  }
  expect(arcade.game.winner).toBe(1)
  expect(arcade.view.panel.lcd[1].trim()).toBe('300 - 280')
})

test('in the lab a missed trial is made again, and three misses lose to a full set', async () => {
  const arcade = rig()
  await arcade.start('whack-a-mole', { mode: 'lab', trials: 3 }, ['Asha', 'Ben'])
  await arcade.begin()
  arcade.until(() => arcade.game.detail.tallies[0].misses === 2)
  expect(arcade.game.detail.trial).toBe(1)
  for (let trials = 0; trials < 3; trials++) await hit(arcade, 250)
  await arcade.next()
  await arcade.begin()
  await hit(arcade, 200)
  arcade.finishTurn()
  await arcade.next()
  expect(arcade.game).toMatchObject({
    winner: 0,
    detail: {
      tallies: [
        { hits: 3, misses: 2 },
        { hits: 1, misses: 3 },
      ],
    },
  })
})
