import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { scoresFeature } from '../../src-main/arcade/scores/scores-feature'
import { scoreBook } from '../../src-main/records/tables/score-book'
import { addClass } from '../support/classes'
import { rig } from '../support/rig'
import { testStore } from '../support/store'
import { whackTurn } from '../support/turns'

function withScores(store = testStore()) {
  const arcade = rig({
    records: store,
    features: (machine) => [scoresFeature(machine, scoreBook(store))],
  })
  const tables = async (list) =>
    (await arcade.send({ type: 'scores', game: 'whack-a-mole', list })).data
  const names = async (list) =>
    (await tables(list)).map(({ entries }) =>
      entries.map(({ player, score }) => `${player} ${score}`),
    )
  return { store, arcade, tables, names }
}

test('scores are ranked by hits, then reaction, apart by settings and by input', async () => {
  const { arcade, tables, names } = withScores()
  await whackTurn(arcade, 'Asha', 2, { reactionMs: 400 })
  await whackTurn(arcade, "O'Neil", 2, { reactionMs: 399 })
  await whackTurn(arcade, 'Ben', 3)
  await whackTurn(arcade, 'Nobody', 0)
  for (const hits of [8, 9]) await whackTurn(arcade, 'Slow', hits, { options: { windowMs: 1500 } })
  arcade.cabinet.connect(['buttons'])
  await whackTurn(arcade, 'Cabinet', 7)
  expect(await names('all-time')).toEqual([
    ['Ben 3', "O'Neil 2", 'Asha 2'],
    ['Slow 9', 'Slow 8'],
    ['Cabinet 7'],
  ])
  expect((await tables()).map(({ input, settings }) => [input, settings.windowMs])).toEqual([
    ['screen', 1000],
    ['screen', 1500],
    ['cabinet', 1000],
  ])
})

test('today and personal bests have lists and honours of their own', async () => {
  const { store, arcade, names } = withScores()
  await whackTurn(arcade, 'Zoë', 5)
  store.db.run('UPDATE turns SET finished_at = finished_at - ?', 48 * 3600_000)
  await whackTurn(arcade, 'Ben', 2)
  expect(arcade.view.scores.honours).toMatchObject({
    allTimePlace: 2,
    todayPlace: 1,
    personalBest: false,
  })
  await whackTurn(arcade, '', 4)
  await whackTurn(arcade, 'Ben', 3)
  expect(arcade.view.scores.honours).toMatchObject({
    allTimePlace: 3,
    todayPlace: 2,
    personalBest: true,
  })
  expect(await names('today')).toEqual([['Player 1 4', 'Ben 3', 'Ben 2']])
  expect(await names('bests')).toEqual([['Ben 3', 'Zoë 5']])
  await arcade.next()
  expect(arcade.view.scores.honours).toBeNull()
})

test('a table never ends with the weakest pupil', async () => {
  const { store, arcade, names } = withScores()
  await addClass(store, '4B', ['Asha', 'Ben'])
  await whackTurn(arcade, 'Asha', 3)
  await whackTurn(arcade, 'Ben', 1)
  store.db.run(
    'UPDATE turns SET pupil_id = (SELECT id FROM pupils WHERE name = player), player = NULL',
  )
  expect(await names('today')).toEqual([['Asha 3']])
})

test('one entry can be removed, and its turn is kept', async () => {
  const { store, arcade, tables, names } = withScores()
  await whackTurn(arcade, 'Asha', 1)
  await whackTurn(arcade, 'Rude', 2)
  const remove = { type: 'score-remove', entry: (await tables())[0].entries[0].entry }
  expect(await arcade.send(remove)).toMatchObject({ applied: true })
  expect(await arcade.send(remove)).toMatchObject({ applied: false, code: 'no-entry' })
  expect(await names('all-time')).toEqual([['Asha 1']])
  expect(store.db.all('SELECT id FROM turns')).toHaveLength(2)
})

test.each([
  ['one run in 2037', '2037-03-01T12:00', '2026-03-01T12:00'],
  ['a computer that always starts in 1970', '1970-01-01T12:05', '1970-01-01T12:30'],
])("%s leaves nothing on a later run's table of today", async (_, earlier, now) => {
  onTestFinished(() => vi.useRealTimers())
  vi.setSystemTime(earlier)
  const { store, arcade } = withScores()
  await whackTurn(arcade, 'Earlier', 2)
  vi.setSystemTime(now)
  const later = rig({ records: store, newId: () => crypto.randomUUID() })
  const { names } = withScores(store)
  await whackTurn(later, 'Now', 1)
  expect([await names('today'), await names('all-time')]).toEqual([
    [['Now 1']],
    [['Earlier 2', 'Now 1']],
  ])
})

describe('a round of the maze', () => {
  /** Asha has run, and eaten one piece of the two. */
  async function afterAsha() {
    const { arcade } = withScores()
    await arcade.play('rat-maze', { paneer: [2, 4] }, ['Asha', 'Ben'])
    await arcade.keys('123690')
    await arcade.next()
    async function listed() {
      const { data } = await arcade.send({ type: 'scores', game: 'rat-maze' })
      return data.flatMap(({ entries }) => entries.map(({ player, score }) => `${player} ${score}`))
    }
    return { arcade, listed }
  }

  test("takes back the first run's record when the paneer is changed for the second", async () => {
    const { arcade, listed } = await afterAsha()
    expect(await listed()).toEqual(['Asha 1'])
    await arcade.send({ type: 'switch', block: 5, closed: true })
    expect(await listed()).toEqual([])
  })

  test("leaves an earlier round's record when the paneer is changed after a reset", async () => {
    const { arcade, listed } = await afterAsha()
    await arcade.send({ type: 'reset' })
    await arcade.begin()
    await arcade.send({ type: 'switch', block: 5, closed: true })
    expect(arcade.game.detail.layoutChanged).toBe(true)
    expect(await listed()).toEqual(['Asha 1'])
  })

  test('keeps its winner and its records when a turn is restarted after the best route was shown', async () => {
    const { arcade, listed } = await afterAsha()
    await arcade.begin()
    await arcade.keys('10')
    const { best } = (await arcade.next()).view.game.detail
    await arcade.send({ type: 'restart' })
    await arcade.keys([...best.path, 0])
    await arcade.next()
    expect(arcade.game).toMatchObject({
      winner: 0,
      players: [{ wins: 1 }, { score: 2, total: 0, wins: 0 }],
    })
    await arcade.send({ type: 'restart' })
    await arcade.send({ type: 'switch', block: 5, closed: true })
    expect(await listed()).toEqual(['Asha 1'])
    await arcade.key('0')
    await arcade.next()
    await arcade.next()
    expect(arcade.game.players).toMatchObject([{ isPractice: false }, { isPractice: false }])
  })
})
