import { expect, test } from 'vitest'
import { classesFeature } from '../../src-main/classroom/classes/classes-feature'
import { Listeners } from '../../src-main/common/listeners'
import { addClass } from '../support/classes'
import { testStore } from '../support/store'

function school() {
  const store = testStore()
  const feature = classesFeature(store, { take: (text) => Buffer.from(text) }, new Listeners())
  const send = (command) => feature.handle(command)
  return {
    store,
    send,
    preview: async (upload) => (await send({ type: 'roster-preview', upload })).data,
    bring: (upload, choices?) => send({ type: 'roster-import', upload, ...choices }),
    pupils: () =>
      store.db
        .all(
          `SELECT p.id || ' ' || p.name || ' ' || c.name AS line FROM pupils p JOIN classes c ON c.id = class_id ORDER BY p.id`,
        )
        .map(({ line }) => line),
  }
}

const EXPORT =
  'Student ID,Name,Class,Password\nS901,Ida Holm,Oak,hunter2\nS902,Omar Said,Elm,hunter2'

test('a preview writes nothing and shows no other column', async () => {
  const { store, preview } = school()
  const before = store.db.all('SELECT total_changes() AS n')
  const shown = await preview(EXPORT)
  expect(shown.pupils).toHaveLength(2)
  expect(JSON.stringify(shown)).not.toMatch(/hunter2|S90/)
  expect(store.db.all('SELECT total_changes() AS n')).toEqual(before)
})

test('keeps names, classes and a hash that differs between databases', async () => {
  const [one, other] = [school(), school()]
  await Promise.all([one.bring(EXPORT), other.bring(EXPORT)])
  const rows = ({ store }) => store.db.all('SELECT * FROM pupils')
  expect(one.pupils()).toEqual(['1 Ida Holm Oak', '2 Omar Said Elm'])
  expect(JSON.stringify(rows(one))).not.toMatch(/hunter2|S90/)
  expect(rows(one)[0].source_hash).not.toBe(rows(other)[0].source_hash)
})

test('knows pupils again after a change of name or class', async () => {
  const { bring, pupils } = school()
  await bring(EXPORT)
  await bring('Student ID,Name,Class\nS902,Omar Said,Ash\nS901,Ida Berg,Oak')
  expect(pupils()).toEqual(['1 Ida Berg Oak', '2 Omar Said Ash'])
})

test('namesakes stay two, and a doubt is asked about before anything changes', async () => {
  const { bring, preview, pupils } = school()
  await bring('Ida Holm\nIda Holm')
  await bring('Ida Holm\nIda Holm')
  const later = 'Ida Holm\nOmar Said'
  expect(await bring(later)).toMatchObject({ code: 'roster-questions' })
  expect(pupils()).toEqual(['1 Ida Holm My class', '2 Ida Holm My class'])
  const [{ key, candidates }] = (await preview(later)).questions
  await bring(later, { answers: { [key]: candidates[1].id } })
  expect(pupils().slice(2)).toEqual(['3 Omar Said My class'])
})

test('changes only what is named, and refuses a class name that is taken', async () => {
  const { store, send } = school()
  const oak = await addClass(store, 'Oak', ['Ida'])
  const elm = await addClass(store, 'Elm', [])
  await send({ type: 'pupil-change', pupilId: 1, level: 'easy', extraSeconds: 10 })
  await send({ type: 'pupil-change', pupilId: 1, classId: elm.id })
  expect(await store.call('listPupils', elm.id)).toEqual([
    { id: 1, name: 'Ida', level: 'easy', extraSeconds: 10 },
  ])
  expect(await send({ type: 'class-rename', classId: oak.id, name: 'ELM' })).toMatchObject({
    code: 'class-name-taken',
  })
})

test('erasing a class takes its turns, but not those of a pupil who has moved on', async () => {
  const { store, send } = school()
  const oak = await addClass(store, 'Oak', ['Ida', 'Omar'])
  const elm = await addClass(store, 'Elm', [])
  store.db.run(
    "INSERT INTO lessons (id, class_id, state, started_at) VALUES ('l', ?, '{}', 0)",
    oak.id,
  )
  for (const pupilId of [1, 2]) {
    await store.saveTurn({
      id: `t${pupilId}`,
      matchId: 'm',
      lessonId: 'l',
      game: 'mind-solve',
      options: {},
      round: 1,
      pupilId,
      input: 'screen',
      score: 1,
      ranking: null,
      detail: {},
      durationMs: 1,
      isNamed: true,
      team: null,
    })
  }
  await send({ type: 'pupil-change', pupilId: 2, classId: elm.id })
  await send({ type: 'class-erase', classId: oak.id })
  expect(store.db.all('SELECT pupil_id FROM turns')).toEqual([{ pupil_id: 2 }])
})
