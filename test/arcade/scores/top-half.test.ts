import { expect, it } from 'vitest'
import { topScores } from '../../../src-main/arcade/scores/top-half'

it.each([
  [[], []],
  [[4], [4]],
  [[1, 4], [4]],
  [
    [1, 2, 4],
    [4, 2],
  ],
  [
    [3, 3],
    [3, 3],
  ],
  [[0, 0, 0, 5], [5]],
  [
    [1, 2, 3, 4, 5, 6, 7, 8],
    [8, 7, 6],
  ],
])('of the scores %j, a class is shown %j', (scores, shown) => {
  expect(topScores(scores.map((score) => ({ score }))).map(({ score }) => score)).toEqual(shown)
})
