import { describe, expect, it } from 'vitest'
import { Dice, seedDice } from '../../src-main/common/dice'
import { rig, solve } from '../support/rig'
import { RUNS_SLOW_TESTS, sweep } from '../support/slow'

const BUTTONS = [1, 3]

async function duel({ options, bestOf, ...parts } = {}) {
  const arcade = rig(parts)
  await arcade.send({
    type: 'start',
    game: 'whack-a-mole',
    options: { mode: 'duel', ...options },
    bestOf,
  })
  await arcade.begin()
  const { clock, cabinet } = arcade
  const self = Object.assign(arcade, {
    scores: () => arcade.game.players.map(({ score }) => score),
    outcome: () => arcade.game.detail.outcome,
    /** Waits for the mole, and gives the time at which it came. */
    moleHostMs() {
      arcade.until(() => arcade.game.detail.mole)
      return clock.nowMs()
    },
    /** A press that the board stamped, and that arrives now. */
    stamped: (player, hostMs) =>
      cabinet.emit({ type: 'press', buttons: [BUTTONS[player]], hostMs }),
    /** Each player presses so long after the mole, or with null not at all. */
    draw(...reactionsMs) {
      const litHostMs = self.moleHostMs()
      const presses = [...reactionsMs.entries()].filter(([, ms]) => ms !== null)
      for (const [player, ms] of presses.sort((a, b) => a[1] - b[1])) {
        clock.advanceTo(litHostMs + ms)
        self.stamped(player, litHostMs + ms)
      }
      arcade.until(self.outcome)
      return self.outcome()
    },
    nextWait: () => arcade.until(() => !self.outcome()),
    winRound(player) {
      for (let point = 0; point < 5; point++) self.draw(250 + player * 9, 259 - player * 9)
      arcade.finishTurn()
    },
  })
  return self
}

describe('a draw', () => {
  it('goes to the earlier stamp, says by how much, and lights the LED of its winner', async () => {
    const game = await duel()
    expect(game.draw(253.2, 250)).toMatchObject({ verdict: 'hit', scorer: 1, marginMs: 3.2 })
    expect(game.game.players).toMatchObject([{ score: 0 }, { score: 1, reactionsMs: [250] }])
    expect(game.view.panel).toMatchObject({
      leds: [false, false, true],
      lcd: ['By 3.2 ms', '0 - 1'],
    })
  })

  it('goes to the earlier stamp when that arrives second', async () => {
    const game = await duel()
    const litHostMs = game.moleHostMs()
    game.clock.advance(300)
    game.stamped(0, litHostMs + 290)
    game.stamped(1, litHostMs + 289.7)
    expect(game.scores()).toEqual([0, 1])
  })

  it.each([
    [[250, 250], 'tie', [0, 0]],
    [[null, null], 'missed', [0, 0]],
    [[2001, null], 'missed', [0, 0]],
    [[1999, null], 'hit', [1, 0]],
    [[99.9, 250], 'false-start', [0, 1]],
    [[100, 250], 'hit', [1, 0]],
    [[60, 20], 'false-start', [1, 0]],
  ])('with presses at %j is a %s', async (reactionsMs, verdict, scores) => {
    const game = await duel()
    expect([game.draw(...reactionsMs).verdict, game.scores()]).toEqual([verdict, scores])
  })

  it('is lost by a press before the mole, once however often it is repeated', async () => {
    const game = await duel()
    for (let presses = 0; presses < 3; presses++) await game.press(3)
    expect([game.outcome().verdict, game.scores()]).toEqual(['false-start', [1, 0]])
  })

  const key = (player, afterMs, stimulus = 1) => ({
    type: 'press',
    button: 1,
    player,
    stamp: { stimulus, afterMs },
  })

  it("between a button and a key goes by the host's clock, since the key's stamp leaves out the drawing", async () => {
    const game = await duel()
    game.draw(250, null)
    game.clock.advance(31)
    await game.send(key(1, 240))
    expect(game.outcome()).toMatchObject({ scorer: 0, marginMs: 31 })
  })

  it('goes by arrival where only one of two stamps is believed', async () => {
    const game = await duel()
    game.moleHostMs()
    game.clock.advance(552)
    await game.send(key(0, 300))
    game.clock.advance(0.5)
    await game.send(key(1, 303))
    expect(game.scores()).toEqual([1, 0])
  })

  it('is lost by the first of two who press before their screen has drawn the mole', async () => {
    const game = await duel()
    game.moleHostMs()
    for (const player of [0, 1]) {
      game.clock.advance(20)
      await game.send(key(player, 3000, 0))
    }
    expect(game.outcome()).toMatchObject({ verdict: 'false-start', scorer: 1 })
  })

  it('takes no press of the middle button', async () => {
    const game = await duel()
    expect((await game.press(2)).reason).toBe('Quick Draw is played with 1 and 3.')
  })

  it('has a wait of 1 to 4 s, in which the view does not change', async () => {
    const game = await duel()
    const waitsMs = []
    for (let draws = 0; draws < 40; draws++) {
      const fromHostMs = game.clock.nowMs()
      const shown = JSON.stringify(game.game)
      game.until(() => JSON.stringify(game.game) !== shown)
      expect(game.view.panel.leds).toEqual([false, true, false])
      waitsMs.push(game.clock.nowMs() - fromHostMs)
      game.draw(250, 250)
      game.nextWait()
    }
    expect(Math.min(...waitsMs)).toSatisfy((ms) => ms >= 1000 && ms < 1500)
    expect(Math.max(...waitsMs)).toSatisfy((ms) => ms > 3500 && ms <= 4000)
  })

  it.each([
    ['a mole', (game) => game.moleHostMs(), [0, 0]],
    ['a verdict', (game) => game.draw(250, null) && game.clock.advance(1700), [1, 0]],
  ])('is not given away when both players end a pause during %s', async (_, reach, scores) => {
    const game = await duel()
    reach(game)
    await game.send({ type: 'pause' })
    game.clock.advance(5000)
    for (const button of [1, 3]) {
      await game.send({ type: 'press', button, byHand: true })
      game.clock.advance(150)
    }
    expect(game.game).toMatchObject({ phase: 'playing', detail: { mole: null, outcome: null } })
    expect(game.scores()).toEqual(scores)
  })
})

describe('with sums', () => {
  const isTrue = (sum) => solve(sum) === Number(sum.split(' = ')[1])

  it('about half are true, the LCD shows each, and whacking a false one gives the point away', async () => {
    const truths = []
    for (let seed = 1; seed <= 100; seed++) {
      const game = await duel({ seed, options: { sums: true } })
      game.moleHostMs()
      const { sum } = game.game.detail.mole
      expect(game.view.panel.lcd[0].split(' = ')[1]).toBe(sum.split(' = ')[1])
      expect(game.draw(4900, null).scorer).toBe(isTrue(sum) ? 0 : 1)
      truths.push(isTrue(sum))
    }
    expect(truths.filter(Boolean).length).toSatisfy((count) => count > 30 && count < 60)
  })

  it('only true ones that are left alone count towards ending the round', async () => {
    const game = await duel({ options: { sums: true } })
    const verdicts = []
    while (game.game.phase === 'playing') {
      verdicts.push(game.draw(null, null).verdict)
      game.nextWait()
    }
    expect(verdicts.filter((verdict) => verdict === 'missed')).toHaveLength(3)
  })
})

describe('a match', () => {
  it('has rounds of first to five, saves both players, and ends with a champion', async () => {
    const saved = []
    const game = await duel({
      bestOf: 3,
      records: { saveTurn: async (turn) => void saved.push(turn) },
    })
    for (const winner of [1, 0, 1]) {
      for (let point = 0; point < 5; point++) game.draw(240 + 10 * winner, 245)
      game.nextWait()
      await game.next()
      expect(game.game).toMatchObject({ phase: 'result', winner })
      if (game.game.champion !== null) break
      await game.next()
      await game.begin()
    }
    expect(game.game).toMatchObject({ champion: 1, players: [{ wins: 1 }, { wins: 2 }] })
    expect(saved.map(({ player, score }) => `${player}: ${score}`).slice(0, 2)).toEqual([
      'Player 1: 0',
      'Player 2: 5',
    ])
    expect(saved).toHaveLength(6)
  })

  it('has its round end as it stands after three moles with no press', async () => {
    const game = await duel()
    game.draw(250, null)
    game.finishTurn()
    expect(game.game.detail.serial).toBe(5)
    await game.next()
    expect(game.game.winner).toBe(0)
  })

  it("goes from a result to the countdown with one press of a person's, a rematch too", async () => {
    const game = await duel({ bestOf: 3 })
    const { matchId } = game.game
    for (const round of [2, 1]) {
      game.winRound(0)
      await game.next()
      game.clock.advance(1000)
      await game.send({ type: 'press', button: 3, byHand: true })
      expect(game.game).toMatchObject({ phase: 'countdown', round, isAtOnce: true })
      game.until(() => game.game.phase === 'playing')
    }
    expect(game.game.matchId).not.toBe(matchId)
  })

  it('starts again for both players at a restart', async () => {
    const game = await duel()
    game.winRound(1)
    await game.send({ type: 'restart' })
    expect(game.game.players).toMatchObject([{ played: false }, { played: false, score: 0 }])
  })

  it('needs two players', async () => {
    const { error } = await rig().start('whack-a-mole', { mode: 'duel' }, ['Asha'])
    expect(error.message).toContain('is for two')
  })
})

describe('over many seeds', () => {
  const SEEDS = sweep({ sample: 40, whole: 400 })
  /** The standard deviation of a share of fair rounds. */
  const SPREAD = 0.5 / Math.sqrt(SEEDS)

  /** The share of rounds that the left player wins. A `guessMs` counts from the start of the wait. */
  async function leftShare(players, options) {
    let wins = 0
    for (let seed = 1; seed <= SEEDS; seed++) {
      const game = await duel({ seed, options })
      const dice = new Dice(seedDice(seed + SEEDS))
      while (game.game.phase === 'playing') {
        const guessesMs = players.map(({ guessMs }) => guessMs?.(dice) ?? Infinity)
        const guessHostMs = game.clock.nowMs() + Math.min(...guessesMs)
        game.until(() => game.game.detail.mole || game.clock.nextMs >= guessHostMs)
        const guessAfterMs = guessHostMs - game.clock.nowMs()
        const { mole } = game.game.detail
        if (mole)
          game.draw(
            ...players.map(
              ({ reactionMs }) =>
                reactionMs?.(dice, mole) ??
                (guessAfterMs < 2000 && !reactionMs ? guessAfterMs : null),
            ),
          )
        else {
          game.clock.advanceTo(guessHostMs)
          game.stamped(guessesMs.indexOf(Math.min(...guessesMs)), guessHostMs)
        }
        game.nextWait()
      }
      wins += Number(game.scores()[0] > game.scores()[1])
    }
    return wins / SEEDS
  }

  const steady = { reactionMs: (dice) => dice.between(250, 450) }

  it('the same presses from the other sides give the opposite scores', async () => {
    for (let seed = 1; seed <= SEEDS / 4; seed++) {
      const games = [await duel({ seed }), await duel({ seed })]
      const dice = new Dice(seedDice(seed))
      while (games[0].game.phase === 'playing') {
        const reactionsMs = [dice.between(96, 110), dice.between(96, 110)]
        games[0].draw(...reactionsMs)
        games[1].draw(...reactionsMs.toReversed())
        expect(games[1].scores()).toEqual(games[0].scores().toReversed())
        for (const game of games) game.nextWait()
      }
    }
  })

  it('neither side is favoured', async () => {
    expect(Math.abs((await leftShare([steady, steady])) - 0.5)).toBeLessThan(3 * SPREAD)
  })

  it.each([
    ['mashing', { guessMs: (dice) => dice.between(1, 150) }],
    ['guessing the moment', { guessMs: (dice) => dice.between(1000, 4200) }],
  ])('%s loses', async (_, cheat) => expect(await leftShare([cheat, steady])).toBeLessThan(0.1))

  it('whacking every sum unread loses more often than it wins', async ({ skip }) => {
    skip(!RUNS_SLOW_TESTS, 'slow: set ARCADE_SLOW_TESTS=1')
    const reader = {
      reactionMs: (_, { sum }) => (solve(sum) === Number(sum.split(' = ')[1]) ? 1500 : null),
    }
    expect(await leftShare([steady, reader], { sums: true })).toBeLessThan(0.5)
  })
})
