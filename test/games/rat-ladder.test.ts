import { describe, expect, test } from 'vitest'
import { generateLevel, GENTLE_LEVELS, MOST_STEPS } from '../../src-main/games/rat-ladder/generate'
import levels from '../../src-main/games/rat-ladder/levels.json'
import { searchRoutes, worthOf } from '../../src-main/games/rat-ladder/search'
import { rig } from '../support/rig'
import { sweep } from '../support/slow'

/** Every route, by growing all paths a step at a time. It shares nothing with the search. */
function bruteForce({ side, walls }, onPath = () => {}) {
  const blocks = Array.from({ length: side * side }, (_, index) => index + 1)
  const apart = (a, b) =>
    Math.abs(((a - 1) % side) - ((b - 1) % side)) +
    Math.abs(Math.ceil(a / side) - Math.ceil(b / side))
  const joined = (a, b) =>
    apart(a, b) === 1 && !walls.some((wall) => wall.includes(a) && wall.includes(b))
  const routes = []
  for (let paths = [[1]]; paths.length > 0;) {
    const longer = paths.flatMap((path) =>
      blocks
        .filter((block) => !path.includes(block) && joined(path.at(-1), block))
        .map((block) => [...path, block]),
    )
    longer.forEach(onPath)
    routes.push(...longer.filter((path) => path.at(-1) === blocks.at(-1)))
    paths = longer.filter((path) => path.at(-1) !== blocks.at(-1))
  }
  return routes
}

describe('the search', () => {
  test.each([
    [3, 12],
    [4, 184],
    [5, 8512],
    [6, 1_262_816],
  ])('finds that an open grid of side %i has %i routes', (side, routes) => {
    expect(searchRoutes({ side, walls: [], paneer: [] }).routes).toBe(routes)
  })

  test('agrees with brute force on every level', () => {
    expect(levels).toHaveLength(30)
    for (const level of levels) {
      const routes = bruteForce(level)
      const full = routes.filter((route) => level.paneer.every((block) => route.includes(block)))
      expect(searchRoutes(level, undefined, MOST_STEPS).routes).toBe(routes.length)
      expect(full).toContainEqual(level.best)
      expect(level.best.length).toBe(Math.min(...full.map((route) => route.length)))
    }
  })
})

test('the 30 levels are the generator’s, and past the first few the nearest piece loses', async () => {
  // The last few take seconds each. The sample has levels of every size.
  const length = sweep({ sample: 22, whole: 30 })
  const made = Array.from({ length }, (_, index) => generateLevel(index + 1))
  const all = [...made, ...levels.slice(sweep({ sample: length, whole: Infinity }))]
  const text = `[\n${all.map((level) => JSON.stringify(level)).join(',\n')}\n]\n`
  await expect(text).toMatchFileSnapshot('../../src-main/games/rat-ladder/levels.json')
  expect(all.map(({ side }) => side).join('')).toBe(
    '4'.repeat(10) + '5'.repeat(10) + '6'.repeat(10),
  )
  const isWonByGreed = (level) => {
    const paths = []
    const routes = bruteForce(level, (path) => paths.push(path))
    const isPiece = (block) => level.paneer.includes(block)
    /** No path with the same start reaches a piece sooner than the route's next does. */
    const isNearest = (route, at) => {
      const from = Math.max(0, route.slice(0, at).findLastIndex(isPiece)) + 1
      return !paths.some(
        (path) =>
          path.length > from &&
          path.length <= at &&
          isPiece(path.at(-1)) &&
          route.slice(0, from).every((block, index) => block === path[index]),
      )
    }
    return routes
      .filter((route) => worthOf(route, level) === worthOf(level.best, level))
      .some((route) => route.every((block, at) => !isPiece(block) || isNearest(route, at)))
  }
  expect(made.map(isWonByGreed)).toEqual(made.map((_, index) => index < GENTLE_LEVELS))
})

describe('a run', () => {
  const LEVEL = 14
  const level = levels[LEVEL - 1]

  async function playing(options) {
    const arcade = rig()
    await arcade.play('rat-ladder', { level: LEVEL, ...options })
    arcade.clock.advance(100)
    return arcade
  }

  async function walk(arcade, route) {
    for (const [index, block] of route.slice(1).entries()) {
      const arrows = { 1: 'right', [-1]: 'left', [level.side]: 'down', [-level.side]: 'up' }
      await arcade.key(arrows[block - route[index]])
    }
  }

  test('gets three stars for the best route and one for a hungry one; the next round is the next level', async () => {
    const arcade = await playing()
    await walk(arcade, level.best)
    expect(arcade.game).toMatchObject({ phase: 'turn-over', players: [{ score: 3 }] })
    await arcade.send({ type: 'restart' })
    arcade.clock.advance(100)
    await walk(
      arcade,
      bruteForce(level).find((route) => !route.includes(level.paneer[0])),
    )
    expect(arcade.player.score).toBe(1)
    await arcade.next()
    await arcade.next()
    expect(arcade.game.detail).toMatchObject({ level: LEVEL + 1, best: null })
  })

  test('is led back from a wrong way and on to the best by hints, for two stars', async () => {
    const arcade = await playing()
    const wrong = bruteForce(level).find(
      (route) => worthOf(route, level) < worthOf(level.best, level) - 25,
    )
    await walk(arcade, wrong.slice(0, -1))
    const hints = []
    while (arcade.game.phase === 'playing') {
      const { hint, runs } = (await arcade.key('enter')).view.game.detail
      hints.push(hint)
      await (hint === 'back' ? arcade.key('back') : walk(arcade, [runs[0].path.at(-1), hint]))
    }
    expect(hints[0]).toBe('back')
    expect(arcade.game.detail.runs[0].path).toHaveLength(level.best.length)
    expect(arcade.player.score).toBe(2)
  })

  test.each([
    ['a hint', (arcade) => arcade.key('enter')],
    ['the best route', async (arcade) => void [await arcade.key('0'), await arcade.next()]],
  ])('that is restarted after %s gets two stars at most, and no record', async (_, see) => {
    const saved = []
    const arcade = rig({ records: { saveTurn: async (turn) => saved.push(turn) } })
    await arcade.play('rat-ladder', { level: LEVEL })
    arcade.clock.advance(100)
    await see(arcade)
    await arcade.send({ type: 'restart' })
    arcade.clock.advance(100)
    await walk(arcade, level.best)
    expect(arcade.player).toMatchObject({ score: 2, isPractice: true })
    expect(saved.at(-1).ranking).toBeNull()
  })

  test('can be tried again for three stars while the best route has not been shown', async () => {
    const arcade = await playing()
    await arcade.key('0')
    expect(arcade.game.detail.best).toBeNull()
    await arcade.send({ type: 'restart' })
    arcade.clock.advance(100)
    await walk(arcade, level.best)
    expect(arcade.player).toMatchObject({ score: 3, isPractice: false })
  })

  test('on level 30 is the last, and leads to the menu', async () => {
    const arcade = await playing({ level: 30 })
    await arcade.key('0')
    await arcade.next()
    expect(arcade.game.champion).toBe(0)
    await arcade.next()
    expect(arcade.game).toBeNull()
  })

  test('can be left to the computer, which backtracks through every route to the best', async () => {
    const arcade = await playing({ watch: true })
    expect(arcade.player.name).toBe('Computer')
    await arcade.keys(['up', 'up', 'up'])
    arcade.until(() => arcade.game.detail.search.move === 'done')
    const { routes, steps } = searchRoutes(level)
    expect(arcade.game.detail.search).toMatchObject({ routes, steps, bestSoFar: level.best })
    expect(arcade.player.score).toBe(0)
  })
})
