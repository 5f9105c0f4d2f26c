import { expect, test } from 'vitest'
import { Dice, seedDice } from '../../../src-main/common/dice'
import { webScores } from '../../../src-main/hosts/web/web-scores'
import { scoreBook } from '../../../src-main/records/tables/score-book'
import { testStore } from '../../support/store'

test('the browser ranks, honours and removes scores just as the database does', async () => {
  const store = testStore()
  const sql = scoreBook(store)
  let kept = []
  const web = webScores(async (change) => (kept = change ? change(kept) : kept))
  const dice = new Dice(seedDice(1))
  for (let count = 0; count < 80; count++) {
    const player = dice.pick(['Asha', 'Ben', 'Zoë', 'Player 1'])
    const turn = {
      ...{ id: `turn-${count}`, matchId: 'm', lessonId: null, pupilId: null, round: 1 },
      ...{ game: 'whack-a-mole', input: 'screen', options: {}, detail: {}, durationMs: 1 },
      ...{ player, isNamed: player !== 'Player 1', team: null },
      score: dice.between(0, 9),
      ranking: { settings: { seconds: dice.pick([10, 30, 30]) }, tieBreak: dice.between(1, 3) },
    }
    await Promise.all([store.saveTurn(turn), web.saveTurn(turn)])
    expect(await web.honours(turn.id)).toEqual(await sql.honours(turn.id))
    const entry = `turn-${dice.between(0, 400)}`
    expect(await web.remove(entry)).toBe(await sql.remove(entry))
  }
  const listed = async (book, list) =>
    (await book.tables('whack-a-mole', list)).map(({ entries }) =>
      entries.map(({ entry }) => entry),
    )
  for (const list of ['today', 'all-time', 'bests']) {
    expect(await listed(web, list)).toHaveLength(2)
    expect(await listed(web, list)).toEqual(await listed(sql, list))
  }
})

test('scores that the first release stored, without `isNamed`, keep their personal bests', async () => {
  const stored = {
    game: 'rat-maze',
    settings: '{}',
    input: 'screen',
    score: 3,
    tieBreak: 0,
    finishedAt: 0,
  }
  const kept = ['Asha', 'Player 1'].map((player) => ({ ...stored, entry: player, player }))
  const web = webScores(async () => kept)
  const players = async (list) =>
    (await web.tables('rat-maze', list))[0].entries.map(({ player }) => player)
  expect(await players('all-time')).toEqual(['Asha', 'Player 1'])
  expect(await players('bests')).toEqual(['Asha'])
})
