import { expect, test } from 'vitest'
import { rig, solve } from '../support/rig'

async function playing(options) {
  const arcade = rig()
  await arcade.play('mind-solve', options)
  return arcade
}

test('a right answer scores 1 and brings the next question at once', async () => {
  const arcade = await playing()
  const { text } = arcade.game.question
  await arcade.answer()
  expect(arcade.player.score).toBe(1)
  expect(arcade.game.question.text).not.toBe(text)
})

test('a wrong answer shows the right one for a second of the turn', async () => {
  const arcade = await playing()
  const answer = solve(arcade.game.question.text)
  await arcade.answer(1)
  arcade.clock.advance(999)
  expect(await arcade.key('1')).toMatchObject({ applied: false })
  expect(arcade.game).toMatchObject({ question: null, detail: { last: { answer, right: false } } })
  expect(arcade.view.panel.lcd[0]).toMatch(new RegExp(`= ${answer}$`))
  arcade.clock.advance(1)
  expect(arcade.game).toMatchObject({ question: { bonus: false }, timeLeftMs: 29_000 })
  arcade.finishTurn()
  expect(arcade.player.score).toBe(0)
  expect(arcade.game.detail.missed[0]).toMatchObject([{ answer, given: answer + 1 }])
})

test('a held Enter submits once, since an empty entry is ignored', async () => {
  const arcade = await playing()
  await arcade.answer()
  const { question } = arcade.game
  for (let repeats = 0; repeats < 20; repeats++) {
    arcade.clock.advance(33)
    expect(await arcade.key('enter')).toMatchObject({ applied: false, code: 'empty' })
  }
  expect(arcade.game).toMatchObject({ question, detail: { last: { serial: 1 } } })
})

test('the entry can be corrected, drops leading zeros and stops at five digits', async () => {
  const arcade = await playing()
  await arcade.keys([0, 0, 1, 2, 'back', 3, 4, 5, 6, 7])
  expect(arcade.game.detail.entry).toBe('13456')
})

test('a pause hides the question everywhere and keeps it', async () => {
  const arcade = await playing()
  const { question } = arcade.game
  await arcade.send({ type: 'pause' })
  expect(arcade.game.question).toBeNull()
  expect(arcade.view.panel.lcd[0]).toBe('Paused')
  await arcade.send({ type: 'resume' })
  expect(arcade.game.question).toEqual(question)
})

test('bonus time stars the first question after each third, and adds 3 seconds', async () => {
  const arcade = await playing({ bonus: true })
  const starredAtMs = []
  for (let turnMs = 1500; turnMs < 33_000; turnMs += 1500) {
    arcade.clock.advance(1500)
    // The second star is let go by.
    if (starredAtMs.length === 2 && arcade.game.question.bonus) continue
    await arcade.answer()
    if (arcade.game.question.bonus) starredAtMs.push(turnMs)
  }
  expect(starredAtMs).toEqual([10_500, 21_000])
  expect(arcade.game).toMatchObject({ phase: 'playing', timeLeftMs: 1500, turnLengthMs: 33_000 })
})

test('without bonus time no question is starred', async () => {
  const arcade = await playing()
  arcade.clock.advance(11_000)
  await arcade.answer()
  expect(arcade.game.question.bonus).toBe(false)
})

test('an answer after the time is up does not count', async () => {
  const arcade = await playing()
  await arcade.keys(String(solve(arcade.game.question.text)))
  arcade.clock.advance(30_001)
  expect(await arcade.key('enter')).toMatchObject({ applied: false, code: 'time-up' })
  expect(arcade.game.question).toBeNull()
})
