import { expect, test } from 'vitest'
import { MAX_UPLOAD_BYTES } from '../../src-main/protocol/records'
import { outdatedAmong, stampedName } from '../../src-main/records/backups/backup-names'
import { exportText } from '../../src-main/records/export/export'
import { csvLine } from '../../src-main/records/export/export-page'
import { Transfers } from '../../src-main/records/export/transfers'
import { addClass } from '../support/classes'
import { testStore } from '../support/store'
import { VirtualClock } from '../support/virtual-clock'

const NAMES = ['<b>x</b>', '=1+1', "O'Neil", '李明', 'Zoë']
const TURN = {
  ...{ matchId: 'm', lessonId: null, game: 'mind-solve', options: {}, round: 1, pupilId: null },
  ...{
    input: 'screen',
    score: 3,
    durationMs: 30_000,
    isNamed: true,
    team: null,
    ranking: null,
    detail: {},
  },
}

async function exported(store, table, format) {
  let text = ''
  for await (const page of exportText(store, table, format)) text += page
  return text
}

test('no records give a header, or an empty array', async () => {
  expect(await exported(testStore(), 'turns', 'csv')).toMatch(/^\uFEFFfinishedAt,[\w,]+\r\n$/)
  expect(await exported(testStore(), 'answers', 'json')).toBe('[]\n')
})

test('names stay text in CSV, and exact in JSON', async () => {
  const store = testStore()
  for (const player of NAMES) await store.call('saveTurn', { ...TURN, id: player, player }, 1005)
  const lines = (await exported(store, 'turns', 'csv')).split('\r\n').slice(1, -1)
  expect(lines.map((line) => line.split(',')[2])).toEqual(NAMES.with(1, "'=1+1"))
  expect(JSON.parse(await exported(store, 'turns', 'json'))).toMatchObject(
    NAMES.map((player) => ({ player, score: 3, finishedAt: '1970-01-01T00:00:01.005Z' })),
  )
})

test.each([
  [' +1', "' +1"],
  ['@x', "'@x"],
  ['a;=1', `"a;'=1"`],
  ['Lee, "Al"', '"Lee, ""Al"""'],
  ['Anne-Marie', 'Anne-Marie'],
  [-2, '-2'],
])('the cell %j is written %s', (cell, text) => expect(csvLine([cell])).toBe(`${text}\r\n`))

test("answers span pages, under the pupil's current name and class, with voids marked", async () => {
  const store = testStore()
  await addClass(store, '4B', ['Asha'])
  const answers = Array.from({ length: 1001 }, (_, given) => ({
    ...{ fact: { left: 7, operator: '+', right: 8 }, pupilId: 1, given, right: given === 15 },
    ...{ tookMs: 900, turnMs: 900 },
  }))
  await store.saveTurn({ ...TURN, id: 't', player: 'Asha', pupilId: 1, answers })
  store.db.exec("UPDATE pupils SET name = 'Asha R'; UPDATE turns SET voided = 1")
  const rows = JSON.parse(await exported(store, 'answers', 'json'))
  expect(rows.map(({ given }) => given)).toEqual(answers.map(({ given }) => given))
  expect(rows[15]).toMatchObject({
    ...{ player: 'Asha R', class: '4B' },
    ...{ operator: 'plus', correct: true, voided: true },
  })
})

test('an upload is limited, ordered, taken once, and expires', async () => {
  const clock = new VirtualClock()
  const transfers = new Transfers(clock)
  const begin = (size) => transfers.handle({ type: 'upload-begin', size })
  expect((await begin(MAX_UPLOAD_BYTES + 1)).error.code).toBe('too-large')
  const { transferId } = (await begin(2)).data
  const send = (offset, text) =>
    transfers.handle({ type: 'upload-chunk', transferId, offset, bytes: btoa(text) })
  await send(0, 'a')
  expect(transfers.take(transferId).reason).toMatch(/not finished/)
  expect((await send(0, 'a')).ok).toBe(false)
  expect((await send(1, 'bc')).ok).toBe(false)
  await send(1, 'b')
  expect(String(transfers.take(transferId))).toBe('ab')
  expect(transfers.take(transferId).reason).toMatch(/ended or expired/)

  const idle = (await begin(0)).data.transferId
  clock.advance(120_001)
  expect(transfers.take(idle).reason).toMatch(/ended or expired/)
})

test('the latest three backups are kept, and the last of five days', () => {
  const at = (day, hour) => stampedName('auto', new Date(Date.UTC(2030, 0, day, hour)))
  const names = [1, 2, 3, 4, 5, 6].flatMap((day) => [8, 9, 10, 11].map((hour) => at(day, hour)))
  const outdated = outdatedAmong([...names, 'mine.db'])
  expect([...names, 'mine.db'].filter((name) => !outdated.includes(name))).toEqual([
    ...[2, 3, 4, 5].map((day) => at(day, 11)),
    ...[9, 10, 11].map((hour) => at(6, hour)),
    'mine.db',
  ])
})
