import { expect, test, vi } from 'vitest'
import { OPERATOR, REMOTE } from '../../../src-main/arcade/dispatch/rights'
import { classCommands } from '../../../src-main/protocol/classes'
import { rig } from '../../support/rig'

test.each([
  [null, /expected object/],
  [{ type: 'jump' }, /^type: /],
  [{ type: 'press', button: 4 }, /^button: .*1\|2\|3/],
  [{ type: 'next', buton: 1 }, /"buton"/],
  [{ type: 'start', game: 'chess' }, /"chess".*whack-a-mole, rat-maze, mind-solve/],
  [{ type: 'start', game: 'mind-solve', players: ['a', 'b', 'c'] }, /^players: /],
  [{ type: 'start', game: 'mind-solve', options: { seconds: 4 } }, /^options.seconds: .*5/],
  [{ type: 'start', game: 'mind-solve', options: { seconds: 601 } }, /^options.seconds: .*600/],
  [{ type: 'start', game: 'rat-maze', options: { paneer: [0] } }, /^options.paneer.0: /],
])('%j is refused by name, and the match goes on', async (command, message) => {
  const arcade = rig()
  await arcade.play('mind-solve')
  const before = arcade.view
  const reply = await arcade.send(command)
  expect(reply).toMatchObject({ ok: false, error: { code: 'bad-command' } })
  expect(reply.error.message).toMatch(message)
  expect(arcade.view).toEqual(before)
})

test('a command nested thousands deep is refused', async () => {
  const options = { a: JSON.parse('['.repeat(8000) + ']'.repeat(8000)) }
  const reply = await rig().send({ type: 'start', id: 1, game: 'rat-maze', options })
  expect(reply.error).toMatchObject({
    code: 'bad-command',
    message: expect.stringMatching(/nested/),
  })
})

test('builds one view for each role after a change, however many watch', async () => {
  const counter = { commands: [], view: vi.fn() }
  const arcade = rig({ features: () => [counter] })
  await arcade.play('whack-a-mole')
  const seen = []
  for (const principal of [OPERATOR, REMOTE, OPERATOR, REMOTE, OPERATOR, OPERATOR]) {
    arcade.dispatcher.watch(principal, ({ revision }) => seen.push(revision))
  }
  counter.view.mockClear()
  arcade.cabinet.connect(['leds'])
  expect(seen).toEqual(Array(6).fill(seen[0]))
  expect(counter.view).toHaveBeenCalledTimes(2)
})

test('a remote cannot put a rude name on the screen', async () => {
  const start = { type: 'start', game: 'rat-maze', players: ['Asha', 'shit'] }
  expect(await rig().dispatcher.dispatch(REMOTE, start)).toMatchObject({ code: 'rude-name' })
})

test('a command repeated with its id is applied once', async () => {
  const arcade = rig()
  await arcade.play('mind-solve')
  for (const id of ['a', 'a', 7, 7, 'a']) await arcade.send({ type: 'key', key: '1', id })
  expect(arcade.game.detail.entry).toBe('11')
})

test('an id cannot serve two commands, unless the first one failed', async () => {
  const arcade = rig()
  const start = (game) => arcade.send({ type: 'start', game, id: 1 })
  expect(await start('chess')).toMatchObject({ ok: false })
  expect(await start('rat-maze')).toMatchObject({ applied: true })
  expect(await start('mind-solve')).toMatchObject({ applied: false, code: 'id-in-use' })
})

test('a command for a stale match is refused', async () => {
  const arcade = rig()
  const { matchId } = (await arcade.start('rat-maze')).view.game
  expect(await arcade.send({ type: 'next', matchId })).toMatchObject({ applied: true })
  await arcade.start('rat-maze')
  expect(await arcade.send({ type: 'next', matchId })).toMatchObject({ code: 'stale-match' })
  expect(arcade.game.phase).toBe('ready')
})

test('listeners get one view for each change, and none as time passes', async () => {
  const arcade = rig()
  const revisions = []
  const unwatch = arcade.dispatcher.watch(OPERATOR, (view) => revisions.push(view.revision))
  const { revision } = arcade.view
  await arcade.start('rat-maze')
  await arcade.next()
  await arcade.next()
  arcade.clock.advance(60_000)
  unwatch()
  await arcade.key('1')
  expect(revisions).toEqual([revision + 1, revision + 2])
})

test('forgets the oldest data past 8 MB, and still applies its command once', async () => {
  const handle = vi.fn(() => ({ data: 'x'.repeat(1_000_000) }))
  const arcade = rig({ features: () => [{ commands: classCommands, handle }] })
  const ask = (id) => arcade.send({ type: 'class-list', id })
  for (let id = 0; id < 10; id++) await ask(id)
  expect([(await ask(0)).code, (await ask(9)).data.length]).toEqual(['reply-forgotten', 1_000_000])
  expect(handle).toHaveBeenCalledTimes(10)
})
