import { expect, test } from 'vitest'
import { rig, solve } from '../../support/rig'

/** Presses the mole's button 400 ms after the host lit it. */
async function hit(stampOf) {
  const arcade = rig()
  await arcade.play('whack-a-mole')
  const button = arcade.mole()
  const { stimulus } = arcade.player
  arcade.clock.advance(400)
  await arcade.send({ type: 'press', button, stamp: stampOf(stimulus) })
  return arcade.player.reactionsMs
}

test.each([
  ['is believed', 361.4, 361.4],
  ['that is longer than the host saw gives way to the arrival', 420, 400],
  ['that is far shorter gives way too', 120, 400],
])("a screen's stamp %s", async (_, afterMs, reactionMs) => {
  expect(await hit((stimulus) => ({ stimulus, afterMs }))).toEqual([reactionMs])
})

test('a press without a stamp counts by its arrival', async () => {
  expect(await hit(() => undefined)).toEqual([400])
})

test('a press that was made before the screen drew the mole does not lose it', async () => {
  const arcade = rig()
  await arcade.play('whack-a-mole')
  const button = arcade.mole()
  arcade.clock.advance(30)
  const stamp = { stimulus: arcade.player.stimulus - 1, afterMs: 900 }
  expect((await arcade.send({ type: 'press', button, stamp })).code).toBe('no-mole')
  expect(arcade.game.detail.mole).not.toBeNull()
})

test('an answer is timed by its stamp, and the next question from its own asking', async () => {
  const turns = []
  const arcade = rig({ records: { saveTurn: async (turn) => void turns.push(turn) } })
  await arcade.play('mind-solve', { seconds: 10 }, ['Asha'])
  for (const afterMs of [1960, 1930]) {
    const stamp = { stimulus: arcade.player.stimulus, afterMs }
    arcade.clock.advance(2000)
    await arcade.keys(String(solve(arcade.game.question.text)))
    await arcade.send({ type: 'key', key: 'enter', stamp })
  }
  arcade.until(() => turns.length > 0)
  expect(turns[0].answers.map(({ tookMs }) => tookMs)).toEqual([1960, 1930])
})
