import { describe, expect, it } from 'vitest'
import { rig } from '../support/rig'

/** Two players at MindSolve, at the moment when the first one's time is shown as up. */
async function timeUp() {
  const arcade = rig()
  await arcade.play('mind-solve', { seconds: 5 })
  arcade.finishTurn()
  /** A person presses each key after the gap. Gives the phase after each. */
  async function type(keys, gapMs) {
    const phases = []
    for (const key of keys) {
      arcade.clock.advance(gapMs)
      phases.push((await arcade.send({ type: 'key', key, byHand: true })).view.game.phase)
    }
    return phases
  }
  return { arcade, type }
}

describe('after a turn', () => {
  it('late keys do nothing, and the view says when a second has passed with none', async () => {
    const { arcade, type } = await timeUp()
    expect(await type(['4', '2', 'enter'], 550)).toEqual(['turn-over', 'turn-over', 'turn-over'])
    arcade.clock.advance(999)
    const { revision, waitsForRest } = arcade.view
    expect(waitsForRest).toBe(true)
    arcade.clock.advance(1)
    expect(arcade.view).toMatchObject({ waitsForRest: false, revision: revision + 1 })
    expect(await type(['enter'], 0)).toEqual(['ready'])
  })

  it('somebody who never stops is let through one screen every four seconds', async () => {
    const { type } = await timeUp()
    const phases = await type('1234567890'.repeat(4), 200)
    expect([phases.indexOf('ready'), phases.indexOf('countdown')]).toEqual([19, 39])
  })

  it('a doubled press moves on by one screen, and a calm second press by another', async () => {
    const { arcade, type } = await timeUp()
    arcade.clock.advance(1000)
    expect(await type(['enter', 'enter'], 180)).toEqual(['ready', 'ready'])
    expect(await type(['enter'], 220)).toEqual(['countdown'])
  })

  it("the round's result waits for rest again", async () => {
    const { arcade, type } = await timeUp()
    await arcade.next()
    await arcade.begin()
    arcade.finishTurn()
    expect(await type(['1'], 1000)).toEqual(['result'])
    expect(await type(['2', '3'], 700)).toEqual(['result', 'result'])
    expect(await type(['4'], 1000)).toEqual(['ready'])
  })

  it("a script's `next` works at once, and its key after half a second", async () => {
    expect((await (await timeUp()).arcade.next()).view.game.phase).toBe('ready')
    const { arcade } = await timeUp()
    arcade.clock.advance(499)
    expect((await arcade.key('1')).code).toBe('too-soon')
    arcade.clock.advance(1)
    expect((await arcade.key('1')).view.game.phase).toBe('ready')
  })
})

it("a person's doubled `next` does not skip the countdown", async () => {
  const arcade = rig()
  await arcade.start('whack-a-mole')
  await arcade.send({ type: 'next', byHand: true })
  arcade.clock.advance(180)
  await arcade.send({ type: 'next', byHand: true })
  expect(arcade.game.phase).toBe('countdown')
})

it('a doubled button 3 starts a maze run, and does not also finish it', async () => {
  const arcade = rig()
  await arcade.start('rat-maze')
  for (const gapMs of [0, 180]) {
    arcade.clock.advance(gapMs)
    arcade.cabinet.emit({ type: 'press', buttons: [3], hostMs: arcade.clock.nowMs() })
  }
  expect(arcade.game.phase).toBe('playing')
})
