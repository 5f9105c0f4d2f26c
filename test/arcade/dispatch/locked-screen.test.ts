import { describe, expect, it } from 'vitest'
import { SCREEN } from '../../../src-main/arcade/dispatch/rights'
import { addClass } from '../../support/classes'
import { storedRig } from '../../support/stored-rig'

const PIN = '2468'

async function locked(options) {
  const { arcade, store } = await storedRig(options)
  const { id: classId, pupils } = await addClass(store, '4B', ['Ada', 'Ben', 'Cy', 'Di'])
  await arcade.send({ type: 'pin-set', pin: PIN })
  /** Sends as the page, and gives `applied` or the code of why not. */
  async function send(type, fields) {
    const reply = await arcade.dispatcher.dispatch(SCREEN, { type, ...fields })
    return reply.applied ? 'applied' : (reply.code ?? reply.error.code)
  }
  const lesson = (format = 'duels') =>
    arcade.send({ type: 'lesson-start', classId, format, length: 5 })
  return { arcade, classId, pupils, send, lesson }
}

it('is locked from when a script sets a PIN until that is given, and the script never is', async () => {
  const { arcade, send } = await locked()
  expect(await send('class-list')).toBe('forbidden')
  expect(await arcade.send({ type: 'class-list' })).toMatchObject({ applied: true })
  await send('pin-unlock', { pin: PIN })
  expect(await send('class-list')).toBe('applied')
  await send('pin-lock')
  expect(await send('class-list')).toBe('forbidden')
  await arcade.send({ type: 'pin-set', pin: null })
  expect(await send('class-list')).toBe('applied')
})

it('needs the old PIN to change or remove it, even while unlocked', async () => {
  const { send } = await locked()
  await send('pin-unlock', { pin: PIN })
  expect(await send('pin-set', { pin: null })).toBe('old-pin')
  expect(await send('pin-set', { pin: '1111', oldPin: '1111' })).toBe('pin-wrong')
  expect(await send('pin-set', { pin: '1111', oldPin: PIN })).toBe('applied')
  expect(await send('pin-unlock', { pin: '1111' })).toBe('applied')
})

it.each([false, true])(
  'reads the top tens but not the personal bests (kiosk: %s)',
  async (isKiosk) => {
    const { send } = await locked({ isKiosk })
    expect(await send('scores', { game: 'mind-solve', list: 'today' })).toBe('applied')
    expect(await send('scores', { game: 'mind-solve', list: 'bests' })).toBe('forbidden')
  },
)

it.each([true, false])('is locked when the kiosk is turned on: %s', async (on) => {
  const { send } = await locked({ isKiosk: !on })
  await send('pin-unlock', { pin: PIN })
  expect(await send('kiosk-set', { settings: { on } })).toBe('applied')
  expect(await send('class-list')).toBe('forbidden')
})

describe('in a lesson', () => {
  it('can restart a paused turn, but not void a finished one', async () => {
    const { arcade, send, lesson } = await locked()
    await lesson()
    await send('lesson-next')
    await arcade.begin()
    await send('pause')
    expect(await send('restart')).toBe('applied')
    arcade.clock.advance(9000)
    // The first is sent while the turn is still being saved.
    for (const type of ['restart', 'restart', 'reset']) expect(await send(type)).toBe('forbidden')
    expect(await send('start', { game: 'rat-maze' })).toBe('forbidden')
    expect((await arcade.send({ type: 'lesson-register' })).data.turns).toMatchObject([
      { voided: false },
    ])
  })

  it('can skip a pupil and undo that, but not change who is present', async () => {
    const { arcade, pupils, send, lesson } = await locked()
    const move = (action, { id }) => send('lesson-pupil', { pupilId: id, action })
    const [ada, ben] = pupils
    await lesson()
    await arcade.send({ type: 'lesson-pupil', pupilId: ben.id, action: 'leave' })
    expect([await move('leave', ada), await move('arrive', ben)]).toEqual([
      'forbidden',
      'forbidden',
    ])

    expect(await move('skip', ada)).toBe('applied')
    expect(arcade.view.lesson.skipped).toEqual([{ id: ada.id, name: 'Ada' }])
    const { data } = await arcade.send({ type: 'lesson-register' })
    expect(data.pupils.filter(({ skipped }) => skipped)).toMatchObject([{ name: 'Ada' }])
    expect(await move('arrive', ada)).toBe('applied')
    expect(arcade.view.lesson).toMatchObject({ skipped: [], total: 3 })
  })

  it.each(['duels', 'questions'])('can end %s only when they are done', async (format) => {
    const { pupils, send, lesson } = await locked()
    await lesson(format)
    expect([await send('lesson-end'), await send('lesson-close')]).toEqual([
      'forbidden',
      'forbidden',
    ])
    if (format === 'questions') for (let step = 0; step < 10; step++) await send('lesson-next')
    else for (const { id } of pupils) await send('lesson-pupil', { pupilId: id, action: 'skip' })
    expect([await send('lesson-end'), await send('lesson-close')]).toEqual(['applied', 'applied'])
  })
})

it('can run a race again, but not start the first', async () => {
  const { arcade, send } = await locked()
  const pad = { role: 'pad', padId: arcade.dispatcher.pads.admit() }
  await arcade.dispatcher.dispatch(pad, { type: 'pad-name', name: 'Eve' })
  expect(await send('race-start', { format: 'together' })).toBe('forbidden')
  await arcade.send({ type: 'race-start', format: 'together' })
  await send('race-stop')
  expect(await send('race-start', { format: 'together' })).toBe('applied')
})
