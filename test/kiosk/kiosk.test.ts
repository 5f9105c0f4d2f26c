import { setImmediate } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { VISITOR } from '../../src-main/arcade/dispatch/rights'
import { kioskRig } from '../support/kiosk-rig'
import { solve } from '../support/rig'

const IDLE_MS = 45_000

describe('the attract loop', () => {
  test('has each game score by its real rules, with lights but no sound, motor or record', async () => {
    const { arcade, store, screen } = await kioskRig()
    const best = {}
    const names = new Set()
    const lights = new Set()
    for (let seconds = 0; seconds < 80; seconds++) {
      arcade.clock.advance(1000)
      const { name, match, cues = [] } = screen()
      if (match) best[match.id] = Math.max(best[match.id] ?? 0, match.players[0].score)
      names.add(name)
      lights.add(arcade.cabinet.outputs.leds.join())
      expect([cues, arcade.view.cues, arcade.game]).toEqual([[], [], null])
    }
    expect(Object.keys(best)).toEqual(['whack-a-mole', 'rat-maze', 'mind-solve'])
    expect(Math.min(...Object.values(best))).toBeGreaterThan(1)
    expect([[...names], lights.size > 3]).toEqual([['demo', 'scores'], true])
    expect([arcade.cabinet.tones, arcade.cabinet.motors]).toEqual([[], []])
    expect(store.db.all('SELECT id FROM turns')).toEqual([])
  })

  test.each([
    ['menu', '1'],
    ['players', '12'],
    ['match', '12122'],
  ])('comes back from an idle %s screen', async (name, buttons) => {
    const { arcade, screen, push } = await kioskRig()
    await push(buttons)
    arcade.clock.advance(IDLE_MS - 1)
    expect(screen().name).toBe(name)
    arcade.clock.advance(1)
    expect([screen().name, arcade.game]).toEqual(['demo', null])
  })
})

describe('three buttons', () => {
  /** Through a maze by aiming and moving, and on from its result. */
  async function runMaze({ arcade, push }) {
    await push('121')
    for (let block = 1; block <= 9; block++)
      await arcade.send({ type: 'switch', block, closed: block === 1 })
    await push('1')
    for (const block of [1, 4, 5, 8, 9]) {
      while (arcade.game.detail.aim !== block) await push('1')
      await push('2')
    }
    await push('3')
    expect(arcade.player.path).toEqual([1, 4, 5, 8, 9])
    for (let screens = 0; screens < 2; screens++) {
      arcade.clock.advance(500)
      await push('2')
    }
  }

  test('run the maze and sign its score, though not with a rude name', async () => {
    const kiosk = await kioskRig()
    const { arcade, screen, push } = kiosk
    await runMaze(kiosk)
    await push(`2${'1'.repeat(8)}2${'1'.repeat(8)}`)
    expect(screen()).toMatchObject({ name: 'initials', letters: 'ASS', score: 1 })
    await push('2')
    await expect.poll(screen).toMatchObject({ name: 'initials', letters: 'A', rude: true })
    await push('12332332')
    await expect.poll(() => screen().entries).toHaveLength(1)
    const [table] = (await arcade.send({ type: 'scores', game: 'rat-maze' })).data
    expect(table).toMatchObject({ input: 'cabinet', entries: [{ player: 'ZCC' }] })
    expect((await arcade.send({ type: 'kiosk-counts' })).data).toMatchObject([
      { game: 'rat-maze', turns: 1 },
    ])
    await arcade.send({ type: 'kiosk-reset-scores', game: 'rat-maze' })
    expect((await arcade.send({ type: 'scores', game: 'rat-maze' })).data).toEqual([])
  })

  test('leave a half-typed name to the attract loop', async () => {
    const kiosk = await kioskRig()
    await runMaze(kiosk)
    await kiosk.push('32')
    kiosk.arcade.clock.advance(IDLE_MS)
    expect(kiosk.screen().name).toBe('demo')
  })

  test('answer MindSolve, on a table of its own', async () => {
    const { arcade, push } = await kioskRig()
    await push('1311')
    arcade.until(() => arcade.game.phase === 'playing')
    const places = new Set()
    for (let questions = 0; questions < 25; questions++) {
      const { choices } = arcade.game.detail
      const place = choices.indexOf(solve(arcade.game.question.text))
      expect([new Set(choices).size, Math.min(...choices) >= 0]).toEqual([3, true])
      places.add(place)
      await push(`${place + 1}`)
    }
    expect([...places].sort()).toEqual([0, 1, 2])
    arcade.clock.advance(31_000)
    await setImmediate()
    const [table] = (await arcade.send({ type: 'scores', game: 'mind-solve' })).data
    expect(table).toMatchObject({ settings: { choices: true }, entries: [{ score: 25 }] })
  })
})

test('paneer is dealt where every wired switch is open', async () => {
  const { arcade, push } = await kioskRig(['buttons', 'switches'])
  await push('121')
  expect(arcade.game.detail.paneer.length).toBeGreaterThanOrEqual(2)
})

test('a chattering button is reported, and cannot keep the machine awake', async () => {
  const { arcade, screen, push } = await kioskRig()
  for (let presses = 0; presses < 120; presses++) {
    arcade.clock.advance(1000)
    await push('3')
  }
  expect(['demo', 'scores']).toContain(screen().name)
  expect(arcade.view.kiosk.stuckButtons).toEqual([3])
  await push('1')
  expect(screen().name).toBe('menu')
})

test('a visitor reaches nothing of the staff until the PIN is given, nor after they leave', async () => {
  const { arcade } = await kioskRig()
  const send = (command) => arcade.dispatcher.dispatch(VISITOR, command)
  const isStaff = async () => (await send({ type: 'class-list' })).ok
  await arcade.send({ type: 'pin-set', pin: '2468' })
  await send({ type: 'pin-unlock', pin: '1111' })
  expect(await isStaff()).toBe(false)
  expect((await send({ type: 'pin-unlock', pin: '2468' })).view.kiosk.staffIn).toBe(true)
  arcade.clock.advance(IDLE_MS)
  expect(await isStaff()).toBe(true)
  arcade.clock.advance(5 * 60_000)
  expect(await isStaff()).toBe(false)
  expect(arcade.dispatcher.view(VISITOR)).not.toHaveProperty('lesson')
})

test('staff who walk away are out as soon as a visitor starts a game', async () => {
  const { arcade, push } = await kioskRig()
  await arcade.send({ type: 'pin-unlock', pin: '2468' })
  expect(arcade.view.kiosk.staffIn).toBe(true)
  await push('111')
  expect(arcade.view.kiosk.staffIn).toBe(false)
})

test('staff choose the games on offer, and can turn the kiosk off', async () => {
  const { arcade, screen, push } = await kioskRig()
  const set = (settings) => arcade.send({ type: 'kiosk-set', settings })
  expect((await set({ games: ['chess'] })).error.message).toMatch(/"chess"/)
  await set({ games: ['mind-solve'] })
  await push('121')
  expect(screen()).toEqual({ name: 'players', game: 'mind-solve' })
  await set({ on: false })
  arcade.clock.advance(1000)
  expect([screen(), arcade.clock.pendingTimers]).toEqual([null, 0])
})

test('a match that replaces another asks for no initials of the earlier one', async () => {
  const { arcade, screen, push } = await kioskRig()
  async function playMaze(players) {
    await arcade.send({ type: 'start', game: 'rat-maze', players, options: { paneer: [1] } })
    for (let turn = 0; turn < players.length; turn++) {
      await arcade.next()
      for (const key of '123690') await arcade.send({ type: 'key', key })
      await setImmediate()
      await arcade.next()
    }
    expect(arcade.game.phase).toBe('result')
  }
  await playMaze(['Asha', 'Ben'])
  await playMaze(['Cleo'])
  await arcade.next()
  await expect.poll(screen).toMatchObject({ name: 'initials', player: 0 })
  await push('222')
  await expect.poll(screen).toMatchObject({ name: 'scores', entries: [expect.any(String)] })
  await setImmediate()
  expect(screen().name).toBe('scores')
})
