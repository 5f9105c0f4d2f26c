import { describe, expect, test } from 'vitest'
import { rig } from '../../support/rig'

async function takeTurn(arcade, rightAnswers) {
  await arcade.begin()
  for (let count = 0; count < rightAnswers; count++) await arcade.answer()
  arcade.finishTurn()
  await arcade.next()
}

async function afterOneRound() {
  const arcade = rig()
  await arcade.start('mind-solve', {}, ['Asha', 'Ben'])
  await takeTurn(arcade, 3)
  await takeTurn(arcade, 1)
  return arcade
}

const figures = ({ game }) => game.players.map(({ score, total, wins }) => [score, total, wins])

describe('rounds', () => {
  test('keep totals and wins, and alternate who goes first', async () => {
    const arcade = await afterOneRound()
    expect(arcade.game).toMatchObject({ phase: 'result', winner: 0, round: 1 })
    await arcade.next()
    expect(arcade.game).toMatchObject({ phase: 'ready', winner: null, round: 2, turn: 1 })
    expect(figures(arcade)).toEqual([
      [0, 3, 1],
      [0, 1, 0],
    ])
    await takeTurn(arcade, 2)
    await takeTurn(arcade, 2)
    expect(arcade.game.winner).toBe('draw')
    expect(figures(arcade)).toEqual([
      [2, 5, 1],
      [2, 3, 0],
    ])
  })

  test('go back to the start on a reset', async () => {
    const arcade = await afterOneRound()
    await arcade.next()
    await arcade.send({ type: 'reset' })
    expect(arcade.game).toMatchObject({ phase: 'ready', round: 1, turn: 0 })
    expect(figures(arcade)).toEqual([
      [0, 0, 0],
      [0, 0, 0],
    ])
  })

  test('have no winner when played alone', async () => {
    const arcade = rig()
    await arcade.start('mind-solve', {}, [' '])
    await takeTurn(arcade, 2)
    expect(arcade.game).toMatchObject({ phase: 'result', winner: null })
    expect(arcade.game.players).toMatchObject([{ name: 'Player 1', total: 2, wins: 0 }])
  })

  test('are decided again when the last turn is restarted from the result', async () => {
    const arcade = await afterOneRound()
    await arcade.send({ type: 'restart' })
    expect(arcade.game).toMatchObject({ phase: 'countdown', turn: 1, timeLeftMs: 30_000 })
    expect(figures(arcade)).toEqual([
      [3, 3, 0],
      [0, 0, 0],
    ])
    await takeTurn(arcade, 4)
    expect(figures(arcade)).toEqual([
      [3, 3, 0],
      [4, 4, 1],
    ])
  })
})

describe('the clock', () => {
  test('counts 3-2-1, then runs the turn', async () => {
    const arcade = rig()
    await arcade.start('whack-a-mole')
    await arcade.next()
    arcade.clock.advance(2999)
    expect(arcade.game).toMatchObject({ phase: 'countdown', countdownMs: 1, timeLeftMs: 30_000 })
    arcade.clock.advance(1)
    expect(arcade.view.cues.map(({ name }) => name)).toEqual(['count', 'count', 'count', 'go'])
    arcade.clock.advance(12_345)
    expect(arcade.game).toMatchObject({ phase: 'playing', timeLeftMs: 17_655 })
  })

  test('runs once after five quick starts, and not at all at the menu', async () => {
    const arcade = rig()
    for (let starts = 0; starts < 5; starts++) {
      await arcade.start('whack-a-mole')
      await arcade.next()
      arcade.clock.advance(200)
    }
    // The match's next deadline, and the watch for a stall.
    expect(arcade.clock.pendingTimers).toBe(2)
    arcade.clock.advance(2800 + 29_999)
    expect(arcade.game).toMatchObject({ phase: 'playing', timeLeftMs: 1 })
    await arcade.send({ type: 'menu' })
    arcade.clock.advance(1000)
    expect(arcade.clock.pendingTimers).toBe(0)
  })

  test.each([
    ['countdown', 1000, { countdownMs: 2000, timeLeftMs: 30_000 }],
    ['playing', 8000, { timeLeftMs: 25_000 }],
  ])('stands still in a pause from %s', async (phase, afterMs, clocks) => {
    const arcade = rig()
    await arcade.start('mind-solve')
    await arcade.next()
    arcade.clock.advance(afterMs)
    await arcade.send({ type: 'pause' })
    arcade.clock.advance(60_000)
    expect(arcade.game).toMatchObject({ phase: 'paused', timeLeftMs: clocks.timeLeftMs })
    await arcade.send({ type: 'resume' })
    expect(arcade.game).toMatchObject({ phase, ...clocks })
  })

  test('pauses, at the cost of a second at most, when the host has slept', async () => {
    const arcade = rig()
    await arcade.play('whack-a-mole')
    arcade.clock.stall(100_000)
    arcade.clock.advance(0)
    expect(arcade.game.phase).toBe('paused')
    expect(arcade.game.timeLeftMs).toBeGreaterThanOrEqual(29_000)
  })
})

describe('a button', () => {
  test('moves on from a waiting screen, but not in the half second after a turn', async () => {
    const arcade = rig()
    await arcade.play('whack-a-mole')
    arcade.finishTurn()
    arcade.clock.advance(499)
    expect(await arcade.press(1)).toMatchObject({ applied: false, code: 'too-soon' })
    arcade.clock.advance(1)
    expect((await arcade.press(1)).view.game.phase).toBe('result')
    arcade.clock.advance(499)
    expect(await arcade.press(1)).toMatchObject({ applied: false, code: 'too-soon' })
    await arcade.send({ type: 'reset' })
    expect((await arcade.press(1)).view.game.phase).toBe('countdown')
  })

  test('starts its game from the menu', async () => {
    const arcade = rig()
    expect((await arcade.press(2)).view.game).toMatchObject({ id: 'rat-maze', phase: 'ready' })
  })

  test('resumes a turn that losing the board paused', async () => {
    const arcade = rig()
    arcade.cabinet.connect(['buttons', 'leds'])
    await arcade.play('whack-a-mole')
    arcade.cabinet.unplug()
    expect(arcade.game).toMatchObject({ phase: 'paused', pausedBy: 'board-lost' })
    arcade.clock.advance(5000)
    arcade.cabinet.connect(['buttons', 'leds'])
    arcade.cabinet.emit({ type: 'press', buttons: [1], hostMs: arcade.clock.nowMs() })
    expect(arcade.game).toMatchObject({ phase: 'playing', timeLeftMs: 30_000 })
  })
})

test.each([
  ['Zoë', 'Zoe'],
  ['Łucja Weiß', 'Lucja Weiss'],
  ['<b>x</b>', '<b>x</b>'],
  ['李明', 'Player 1'],
  ['Maximiliana Featherstonehaugh', 'Maximiliana F'],
])('the LCD spells %s as %s', async (name, spelt) => {
  const arcade = rig()
  await arcade.start('whack-a-mole', {}, [name])
  expect(arcade.view.panel.lcd[0]).toBe(`${spelt.padEnd(13)} R1`)
  expect(arcade.player.name).toBe(name)
})
