import { describe, expect, test } from 'vitest'
import { rig } from '../../support/rig'

async function start(players, bestOf) {
  const arcade = rig()
  const options = { seconds: 5, bonus: false }
  await arcade.send({ type: 'start', game: 'mind-solve', players, options, bestOf })
  return arcade
}

async function playTurn(arcade, right) {
  await arcade.begin()
  if (right) await arcade.answer()
  arcade.finishTurn()
}

/** From `ready` to `result`. The winner is a player's index, or `-` for a draw. */
async function playRound(arcade, winner) {
  while (arcade.game.phase === 'ready') {
    await playTurn(arcade, String(arcade.game.turn) === winner)
    await arcade.next()
  }
}

describe('a match with bestOf', () => {
  test.each([
    [1, '1', 1],
    [1, '-', 'draw'],
    [3, '00', 0],
    [3, '011', 1],
    [3, '0--', 0],
    [3, '01-', 'draw'],
    [5, '0-0-', 0],
    [9, '11111', 1],
  ])(
    'best of %i, won in the order %s, ends there with champion %s',
    async (bestOf, winners, champion) => {
      const arcade = await start(['Asha', 'Ben'], bestOf)
      const champions = []
      for (const winner of winners) {
        if (arcade.game.phase === 'result') await arcade.next()
        expect(arcade.game.champion).toBeNull()
        await playRound(arcade, winner)
        champions.push(arcade.game.champion)
      }
      expect(champions).toEqual([...Array(winners.length - 1).fill(null), champion])
    },
  )

  test('names the champion on the LCD, though the last round was drawn', async () => {
    const arcade = await start(['Asha', 'Ben'], 3)
    for (const winner of '1--') {
      if (arcade.game.phase === 'result') await arcade.next()
      await playRound(arcade, winner)
    }
    expect(arcade.view.panel.lcd).toEqual(['Ben       champ!', 'Wins 0 - 1'])
    expect(arcade.view.cues.at(-1).name).toBe('win')
  })

  test('goes on to a rematch: the same players and options, from nothing', async () => {
    const arcade = await start(['Asha', ''], 1)
    await playRound(arcade, '0')
    const { matchId, options } = arcade.game
    await arcade.next()
    const fresh = { score: 0, total: 0, wins: 0 }
    const players = [
      { name: 'Asha', ...fresh },
      { name: 'Player 2', ...fresh },
    ]
    expect(arcade.game).toMatchObject({ phase: 'ready', round: 1, bestOf: 1, options, players })
    expect(arcade.game.matchId).not.toBe(matchId)
  })

  test('refuses an even number of rounds', async () => {
    const reply = await rig().send({ type: 'start', game: 'rat-maze', bestOf: 2 })
    expect(reply.error.message).toMatch(/^bestOf: .*1\|3\|5\|7\|9/)
  })
})

test('without bestOf, rounds go on and nobody is champion', async () => {
  const arcade = await start(['Asha', 'Ben'])
  for (let round = 1; round <= 10; round++) {
    await playRound(arcade, '0')
    expect(arcade.game).toMatchObject({ round, bestOf: null, champion: null })
    await arcade.next()
  }
})

describe('after a solo turn', () => {
  async function ended() {
    const arcade = await start(['Asha'])
    await playTurn(arcade, true)
    return arcade
  }
  const push = ({ cabinet, clock }) =>
    cabinet.emit({ type: 'press', buttons: [1], hostMs: clock.nowMs() })

  test.each([{ type: 'next' }, { type: 'press', button: 1 }, { type: 'key', key: '5' }])(
    '%j passes through `result` for a script, and not for a person',
    async (command) => {
      const [script, person] = [await ended(), await ended()]
      for (const { clock } of [script, person]) clock.advance(1000)
      expect((await script.send(command)).view.game).toMatchObject({ phase: 'result', round: 1 })
      await person.send({ ...command, byHand: true })
      expect(person.game).toMatchObject({ phase: 'ready', round: 2 })
    },
  )

  test("the cabinet's button leaves the result up for a second, then goes to the next round", async () => {
    const arcade = await ended()
    arcade.clock.advance(999)
    push(arcade)
    expect(arcade.game.phase).toBe('turn-over')
    arcade.clock.advance(1000)
    push(arcade)
    expect(arcade.game).toMatchObject({ phase: 'ready', round: 2 })
  })
})
