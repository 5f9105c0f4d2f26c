import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { rig } from '../../support/rig'

/** Records that take each turn at once, but say so only when told to. */
function slowRecords() {
  const records = { turns: [], finish: null }
  records.saveTurn = (turn) => {
    records.turns.push(turn)
    return new Promise((resolve) => (records.finish = resolve))
  }
  return records
}

test('a turn is not shown as over until it is saved, and commands wait for that', async () => {
  const records = slowRecords()
  const arcade = rig({ records })
  await arcade.play('rat-maze', { paneer: [1, 5] }, ['Asha'])
  await arcade.keys('12569')
  const [ending, next] = [arcade.key('0'), arcade.next()]
  await setImmediate()
  arcade.cabinet.emit({ type: 'key', key: '8', hostMs: arcade.clock.nowMs() })
  expect(arcade.game).toMatchObject({ phase: 'playing', players: [{ path: [1, 2, 5, 6, 9] }] })
  records.finish()
  expect(await ending).toMatchObject({ applied: true })
  expect((await next).view.game.phase).toBe('result')
  expect(records.turns).toMatchObject([
    { game: 'rat-maze', player: 'Asha', score: 2, input: 'screen', detail: { path: '1-2-5-6-9' } },
  ])
})

test.each([
  [['cabinet', 'cabinet'], 'cabinet'],
  [['screen', 'cabinet'], 'screen'],
])('a turn with hits from %j is kept as played on the %s', async (sources, input) => {
  const records = slowRecords()
  const arcade = rig({ records })
  await arcade.play('whack-a-mole', { seconds: 5 })
  for (const source of sources) {
    const hole = arcade.mole()
    arcade.clock.advance(250)
    if (source === 'screen') await arcade.press(hole)
    else arcade.cabinet.emit({ type: 'press', buttons: [hole], hostMs: arcade.clock.nowMs() })
  }
  arcade.until(() => records.turns.length > 0)
  const reactions = [{ reactionMs: 250 }, { reactionMs: 250 }]
  expect(records.turns).toMatchObject([{ input, durationMs: 5000, reactions }])
})

test('a maze round whose layout changed sets no record', async () => {
  const turns = []
  const arcade = rig({ records: { saveTurn: async (turn) => turns.push(turn) } })
  await arcade.play('rat-maze', { paneer: [1] })
  await arcade.keys('123690')
  await arcade.send({ type: 'restart' })
  await arcade.send({ type: 'switch', block: 2, closed: true })
  await arcade.keys('123690')
  expect(turns.map(({ ranking }) => ranking?.settings)).toEqual([
    { ends: 'corner', pieces: 1 },
    undefined,
  ])
})
