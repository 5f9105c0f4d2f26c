import { expect, test } from 'vitest'
import { ALL_DOTS, litDots } from '../../src-renderer/play/panel/lcd-dots'
import { glyphOf } from '../../src-renderer/play/panel/lcd-font'

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
const dotsIn = (path) => path.match(/(?<=M)\d+ \d+/g) ?? []

test('every printable character has a shape of its own, five dots by seven', () => {
  const shapes = ASCII.map((character) => glyphOf(character).join('/'))
  for (const shape of shapes) expect(shape).toMatch(/^[#.]{5}(\/[#.]{5}){6}$/)
  expect(new Set(shapes).size).toBe(ASCII.length)
})

test('a character that the font lacks shows as a question mark', () => {
  for (const character of ['é', '\n', '🐀']) expect(glyphOf(character)).toEqual(glyphOf('?'))
})

test('a character lights dots in its own cell', () => {
  expect(dotsIn(litDots(['', ' -']))).toEqual(['6 12', '7 12', '8 12', '9 12', '10 12'])
})

test('the glass has 32 cells of 40 dots, and a long line stays on it', () => {
  const glass = new Set(dotsIn(ALL_DOTS))
  expect(glass.size).toBe(32 * 40)
  const long = ASCII.join('')
  expect(dotsIn(litDots([long, long])).filter((dot) => !glass.has(dot))).toEqual([])
})
