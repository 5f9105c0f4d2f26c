import { commonScenes, LONG_NAMES, PAIR } from './steps'

const game = 'rat-maze'
const options = { paneer: [3, 5, 6, 7] }
const FULL = { paneer: [1, 2, 3, 4, 5, 6, 7, 8, 9] }

const run = (keys) => (arcade) => arcade.keys(keys)

const playing =
  (keys, chosen = options, players = PAIR) =>
  async ({ arcade }) => {
    await arcade.play(game, chosen, players)
    await arcade.keys(keys)
  }

export const maze = {
  ...commonScenes({
    game,
    menuKey: 2,
    options,
    good: run('1478523690'),
    poor: run('125690'),
    worst: { options: FULL, turn: run('1236547890'), runnerUp: run('1478523690') },
  }),
  'play-start': playing(''),
  'play-run': playing('125'),
  'play-bump': playing('1259'),
  'play-stuck': playing('1258741'),
  'play-worst': playing('123654789', FULL, LONG_NAMES),
}
