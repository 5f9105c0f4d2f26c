import { describe, expect, test } from 'vitest'
import { guest } from '../../src-main/games/game'
import { ratMaze } from '../../src-main/games/rat-maze'
import { allPaths, bestRoute } from '../../src-main/games/rat-maze/routes'
import { startButtonCommands } from '../../src-main/protocol/start-button'
import { rig } from '../support/rig'
import { sweep } from '../support/slow'

// Listed here, so that they owe nothing to the search under test.
const ROUTES = [
  ...['12369', '12569', '12589', '14569', '14589', '14789'],
  ...['1236589', '1254789', '1452369', '1478569', '123654789', '147852369'],
]

async function duel(options, first, second) {
  const arcade = rig()
  await arcade.play('rat-maze', options, ['Asha', 'Ben'])
  await arcade.keys(`${first}0`)
  await arcade.next()
  await arcade.begin()
  await arcade.keys(`${second}0`)
  await arcade.next()
  return arcade
}

describe('ranking', () => {
  test('there are 12 routes from 1 to 9', () => {
    const found = allPaths('corner').filter((path) => path.at(-1) === 9)
    expect(found.map((path) => path.join('')).sort()).toEqual(ROUTES.toSorted())
  })

  test('agrees with a plain calculation for every pair of routes on the 512 layouts', () => {
    const run = (state, player, route) =>
      [{ type: 'prepare', player }, { type: 'begin' }]
        .concat([...`${route}0`].map((key) => ({ type: 'key', key, turnMs: 0 })))
        .reduce((before, event) => ratMaze.step(before, event).state, state)

    for (let bits = 0; bits < 512; bits += sweep({ sample: 7, whole: 1 })) {
      const paneer = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((block) => bits & (1 << (block - 1)))
      const worth = (route) =>
        100 * paneer.filter((block) => route.includes(block)).length - route.length
      const options = ratMaze.options.parse({ paneer })
      const fresh = ratMaze.setup({
        options,
        seats: [guest(), guest()],
        seed: 0,
        wiredSwitches: null,
      })
      const expected = []
      const actual = []
      for (const first of ROUTES) {
        const between = run(fresh, 0, first)
        for (const second of ROUTES) {
          const lead = worth(first) - worth(second)
          expected.push(lead === 0 ? 'draw' : lead > 0 ? 0 : 1)
          actual.push(ratMaze.winner(run(between, 1, second)))
        }
      }
      expect(actual).toEqual(expected)
      const best = bestRoute(paneer, 'corner').path.join('')
      expect(ROUTES).toContain(best)
      expect(worth(best)).toBe(Math.max(...ROUTES.map(worth)))
    }
  })

  test('with paneer in 1, 5 and 6, both collect 3 and the shorter path wins', async () => {
    const { game, cabinet } = await duel({ paneer: [1, 5, 6] }, '123654789', '12569')
    expect(game.players).toMatchObject([
      { score: 3, wins: 0, path: [1, 2, 3, 6, 5, 4, 7, 8, 9] },
      { score: 3, wins: 1, path: [1, 2, 5, 6, 9] },
    ])
    expect(game).toMatchObject({ winner: 1, detail: { wonBy: 'shorter' } })
    expect(cabinet.motors.map(({ block }) => block)).toEqual([1, 6, 5, 1, 5, 6])
  })

  test('coming out beats more paneer, unless the ends are free', async () => {
    const paneer = [4, 7]
    expect((await duel({ paneer }, '147', '12369')).game.winner).toBe(1)
    expect((await duel({ paneer, ends: 'free' }, '47', '12369')).game.winner).toBe(0)
  })

  test('a tie is a draw, or goes to the quicker on request', async () => {
    expect((await duel({ paneer: [] }, '12369', '14789')).game.winner).toBe('draw')
    const arcade = rig()
    await arcade.play('rat-maze', { paneer: [], ties: 'quicker' }, ['', ''])
    arcade.clock.advance(2000)
    await arcade.keys('123690')
    await arcade.next()
    await arcade.begin()
    arcade.clock.advance(1999)
    await arcade.keys('147890')
    await arcade.next()
    expect(arcade.game).toMatchObject({ winner: 1, detail: { wonBy: 'quicker' } })
  })
})

describe('a run', () => {
  test.each([
    ['', '2', 'start-at-1'],
    ['123', '4', 'not-a-neighbour'],
    ['1', '5', 'not-a-neighbour'],
    ['12', '1', 'visited'],
    ['12', '2', 'visited'],
    ['123', 'right', 'edge'],
    ['1', 'up', 'edge'],
    ['1', 'enter', 'not-a-block'],
  ])('after "%s", key %s changes nothing and names the rule %s', async (path, key, rule) => {
    const arcade = rig()
    await arcade.play('rat-maze')
    await arcade.keys(path)
    expect(await arcade.key(key)).toMatchObject({ ok: true, applied: false, code: rule })
    expect(arcade.player.path.join('')).toBe(path)
    expect(arcade.game.detail.bump.rule).toBe(rule)
  })

  test.each([
    ['1', [1]],
    ['5', []],
    ['0', []],
  ])('started by key %s has the path %j', async (key, path) => {
    const arcade = rig()
    await arcade.start('rat-maze')
    await arcade.key(key)
    expect(arcade.game).toMatchObject({
      phase: 'playing',
      players: [{ path }],
      detail: { bump: null },
    })
  })

  test('follows arrows, goes on past 9, and is told to press 0 when stuck', async () => {
    const arcade = rig()
    await arcade.play('rat-maze')
    await arcade.keys(['down', 'down', 'down', 'right', 'right', 'up', 'up', 'left', 'down'])
    expect(arcade.game).toMatchObject({ phase: 'playing', detail: { legal: [] } })
    expect(arcade.view.panel.lcd).toEqual(['147896325', 'Press 0 to end'])
  })

  test.each([
    ['12569', '1-2-5-6-9'],
    ['12365478', '1-2-3-6-5-4-7-8'],
    ['123654789', '123654789'],
  ])('of %s ends with the whole path and the count on the LCD', async (path, line) => {
    const arcade = rig()
    await arcade.play('rat-maze', { paneer: [1, 5, 6] })
    await arcade.keys(`${path}0`)
    expect(arcade.view.panel.lcd).toEqual([line, 'Paneer: 3'])
  })

  test('spins the motor for a second and beeps on eating, leaving the switch closed', async () => {
    const arcade = rig()
    await arcade.play('rat-maze', { paneer: [1] })
    await arcade.key('1')
    expect(arcade.view.panel).toMatchObject({ buzzer: true })
    arcade.clock.advance(999)
    expect(arcade.view.panel.motors.indexOf(true)).toBe(0)
    arcade.clock.advance(1)
    expect(arcade.view.panel.motors).not.toContain(true)
    expect(arcade.view.panel.switches[0]).toBe(true)
  })

  test('is hidden from the second player until both have run', async () => {
    const arcade = rig()
    await arcade.play('rat-maze', {}, ['Asha', 'Ben'])
    await arcade.keys('147890')
    for (const command of ['next', 'next', 'pause']) {
      await arcade.send({ type: command })
      expect(JSON.stringify(arcade.view)).not.toMatch(/1.4.7.8.9/)
      expect(arcade.view.cues).toEqual([])
    }
    await arcade.send({ type: 'resume' })
    await arcade.keys('10')
    expect(arcade.game.players[0].path).toEqual([1, 4, 7, 8, 9])
  })
})

describe('the layout', () => {
  test('is dealt afresh each round, 2 to 5 pieces', async () => {
    const arcade = rig()
    await arcade.start('rat-maze')
    const counts = new Set()
    for (let round = 0; round < 60; round++) {
      counts.add(arcade.view.panel.switches.filter(Boolean).length)
      await arcade.begin()
      await arcade.key('0')
      await arcade.next()
      await arcade.next()
    }
    expect([...counts].sort()).toEqual([2, 3, 4, 5])
  })

  test('is read on entering a block, and a change during play is noted', async () => {
    const arcade = rig()
    const flip = (block, closed) => arcade.send({ type: 'switch', block, closed })
    await arcade.start('rat-maze', { paneer: [] })
    await flip(3, true)
    await arcade.begin()
    expect(arcade.game.detail.layoutChanged).toBe(false)
    await arcade.key('1')
    await flip(1, true)
    await flip(2, true)
    await flip(3, false)
    await arcade.keys('230')
    await flip(9, true)
    expect(arcade.game.detail).toMatchObject({ layoutChanged: true, paneer: [1, 2] })
    expect(arcade.game.detail.runs[0].eaten).toEqual([2])
  })

  test('comes from wired switches, which neither a command nor an option overrules', async () => {
    const arcade = rig()
    arcade.cabinet.connect(['switches'])
    arcade.cabinet.emit({ type: 'switches', closed: [] })
    await arcade.start('rat-maze', { paneer: [5] })
    expect(arcade.view.panel.lcd[0]).toBe('Close a switch')
    arcade.cabinet.emit({ type: 'switches', closed: [2, 9] })
    const reply = await arcade.send({ type: 'switch', block: 1, closed: true })
    expect(reply).toMatchObject({ applied: false, code: 'wired' })
    expect(arcade.game.detail.paneer).toEqual([2, 9])
  })

  test('is dealt in spite of wired switches on request', async () => {
    const arcade = rig()
    arcade.cabinet.connect(['switches'])
    await arcade.start('rat-maze', { deal: true })
    const dealt = arcade.game.detail.paneer
    arcade.cabinet.emit({ type: 'switches', closed: [1] })
    expect(dealt.length).toBeGreaterThanOrEqual(2)
    expect(arcade.game.detail.paneer).toEqual(dealt)
    expect(arcade.view.panel.switchesSettable).toBe(true)
  })
})

test('the LCD tells a stuck rat that is steered by buttons which button ends the run', async () => {
  const arcade = rig()
  await arcade.play('rat-maze')
  await arcade.keys('12365478')
  await arcade.press(2)
  expect(arcade.view.panel.lcd[1]).toBe('Button 3 to end')
})

test("the remote's Start after a solo run begins the next round, and not a practice turn", async () => {
  const arcade = rig()
  await arcade.play('rat-maze')
  await arcade.keys('10')
  for (const command of startButtonCommands(arcade.view)) await arcade.send(command)
  expect(arcade.game).toMatchObject({
    phase: 'playing',
    round: 2,
    players: [{ isPractice: false }],
  })
})
