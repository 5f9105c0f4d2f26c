import { describe, expect, test } from 'vitest'
import { Dice, seedDice } from '../../src-main/common/dice'
import { dealQuestion } from '../../src-main/games/mind-solve/dealing'
import { poolsOf } from '../../src-main/games/mind-solve/facts'
import { answerTo, textOf } from '../../src-main/protocol/maths'
import { solve } from '../support/rig'
import { sweep } from '../support/slow'

const within = (min, max, ...values) => values.every((value) => value >= min && value <= max)

/** For each operator: how many questions there are, and what each must satisfy. */
const LEVELS = {
  easy: {
    '+': [231, (a, b, c) => within(0, 20, a, b, c)],
    '−': [231, (a, b, c) => within(0, 20, a, b, c)],
  },
  classic: {
    '+': [144, (a, b) => within(0, 11, a, b)],
    '−': [78, (a, b) => within(0, 11, a, b)],
    '×': [144, (a, b) => within(0, 11, a, b)],
    '÷': [132, (_, b, c) => within(1, 11, b) && within(0, 11, c)],
  },
  hard: {
    '+': [8100, (a, b) => within(10, 99, a, b)],
    '−': [4095, (a, b) => within(10, 99, a, b)],
    '×': [100, (a, b) => within(3, 12, a, b)],
    '÷': [100, (_, b, c) => within(3, 12, b, c)],
  },
  expert: {
    '+': [9801, (a, b) => within(2, 100, a, b)],
    '−': [9801, (_, b, c) => within(2, 100, b, c)],
    '×': [1089, (a, b) => within(2, 12, a) && within(2, 100, b)],
    '÷': [1089, (_, b, c) => within(2, 12, b) && within(2, 100, c)],
  },
}

function deal(pools, count, seed, watched = []) {
  const dice = new Dice(seedDice(seed))
  const asked = []
  while (asked.length < count) asked.push(dealQuestion(pools, asked, watched, dice))
  return asked
}

describe.each(Object.keys(LEVELS))('level %s', (level) => {
  const pools = poolsOf({ level })

  test('has just the questions of its row, each with a whole answer of 0 or more', () => {
    expect(pools.map((pool) => pool[0].operator)).toEqual(Object.keys(LEVELS[level]))
    for (const pool of pools) {
      const [size, fits] = LEVELS[level][pool[0].operator]
      const unfit = pool.filter((fact) => {
        const answer = solve(textOf(fact))
        const whole = Number.isInteger(answer) && answer >= 0 && answer === answerTo(fact)
        return !whole || !fits(fact.left, fact.right, answer)
      })
      expect(unfit).toEqual([])
      expect([pool.length, new Set(pool.map(textOf)).size]).toEqual([size, size])
    }
  })

  test('gives the second player different questions of matched difficulty', () => {
    const shape = (fact) => [fact.operator, fact.left <= 1, fact.right <= 1, answerTo(fact) <= 1]
    const gaps = []
    for (let seed = 0; seed < sweep({ sample: 3, whole: 10 }); seed++) {
      const first = deal(pools, 30, seed)
      const second = deal(pools, 35, seed + 100, first)
      expect(second.slice(0, 30).map(shape)).toEqual(first.map(shape))
      expect(new Set([...first, ...second].map(textOf)).size).toBe(65)
      gaps.push(...first.map((fact, index) => Math.abs(fact.right - second[index].right)))
    }
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(1.5)
  })
})

test('the second player does not get a watched question turned round', () => {
  const turned = ({ left, operator, right }) => `${right} ${operator} ${left}`
  for (let seed = 0; seed < sweep({ sample: 5, whole: 20 }); seed++) {
    const first = deal(poolsOf({ level: 'hard' }), 20, seed)
    const second = deal(poolsOf({ level: 'hard' }), 20, seed + 100, first).map(textOf)
    expect(first.map(turned).filter((text) => second.includes(text))).toEqual([])
  }
})

test('no question comes again until the pool is used up, for either player', () => {
  const first = deal(poolsOf({ level: 'classic' }), 498, 1)
  const second = deal(poolsOf({ level: 'classic' }), 498, 2, first)
  expect(new Set(first.map(textOf)).size).toBe(498)
  expect(new Set(second.map(textOf)).size).toBe(498)
})

test('a tiny pool goes round without a question twice running, unless it has just one', () => {
  const facts = poolsOf({ level: 'hard' })[2].slice(0, 3)
  const texts = deal([facts], 90, 1).map(textOf)
  expect(texts.filter((text, index) => text === texts[index - 1])).toEqual([])
  for (let at = 0; at < 90; at += 3) expect(new Set(texts.slice(at, at + 3)).size).toBe(3)
  expect(deal([[facts[0]]], 2, 1)).toEqual([facts[0], facts[0]])
})
