import { commonScenes, countdown, LONG_NAMES, PAIR, playTurns } from './steps'

const game = 'whack-a-mole'
const LONGEST = { seconds: 120 }

async function strike(arcade, { afterMs = 287, offBy = 0 } = {}) {
  const hole = arcade.mole()
  arcade.clock.advance(afterMs)
  await arcade.press(((hole - 1 + offBy) % 3) + 1)
}

const hits = (count) => async (arcade) => {
  for (let hit = 0; hit < count; hit++) await strike(arcade)
}

const playing =
  (act) =>
  async ({ arcade }) => {
    await arcade.play(game, { seconds: 30 }, PAIR)
    await hits(1)(arcade)
    await act(arcade)
  }

export const whack = {
  ...commonScenes({
    game,
    menuKey: 1,
    options: { seconds: 30 },
    good: hits(14),
    poor: hits(9),
    worst: { options: LONGEST, turn: hits(188), runnerUp: hits(100) },
  }),
  countdown: (stage) => countdown(stage, game),
  'play-mole': playing((arcade) => arcade.mole()),
  'play-hit': playing(strike),
  'play-streak': playing(hits(9)),
  'play-miss': playing((arcade) =>
    arcade.until(() => arcade.game.detail.outcome?.verdict === 'miss'),
  ),
  'play-wrong': playing((arcade) => strike(arcade, { offBy: 1 })),
  'play-early': playing(async (arcade) => {
    await strike(arcade, { offBy: 1 })
    await strike(arcade, { afterMs: 20 })
  }),
  'play-last-seconds': playing((arcade) => {
    arcade.clock.advance(arcade.game.timeLeftMs - 4000)
    arcade.mole()
  }),
  async 'play-worst'({ arcade }) {
    await arcade.start(game, LONGEST, LONG_NAMES)
    await playTurns(arcade, [hits(188)])
    await arcade.next()
    await arcade.begin()
    await hits(108)(arcade)
  },
}
