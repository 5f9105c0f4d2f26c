import { expect, test } from 'vitest'
import { digitsIn, readStroke } from '../../src-renderer/ui/input/strokes'

test.each([
  ['the top row', '7', 'Digit7', '7'],
  ['the numpad with NumLock', '8', 'Numpad8', '8'],
  ['the numpad without NumLock', 'ArrowUp', 'Numpad8', '8'],
  ['the numpad’s zero without NumLock', 'Insert', 'Numpad0', '0'],
  ['AZERTY without Shift', 'é', 'Digit2', '2'],
  ['AZERTY with Shift', '2', 'Digit2', '2'],
  ['a full-width digit', '５', '', '5'],
  ['an Arabic-Indic digit', '٣', '', '3'],
  ['an Eastern Arabic-Indic digit', '۹', '', '9'],
  ['a real arrow', 'ArrowUp', 'ArrowUp', 'up'],
  ['the numpad’s Enter', 'Enter', 'NumpadEnter', 'enter'],
  ['a letter by its face', 'M', 'Semicolon', 'm'],
  ['a letter of another script by its place', 'ь', 'KeyM', 'm'],
  ['a function key as nothing', 'F5', 'F5', null],
])('reads %s', (_, key, code, stroke) => {
  expect(readStroke({ key, code })).toBe(stroke)
})

test.each(['ctrlKey', 'altKey', 'metaKey'])('leaves a chord with %s alone', (modifier) => {
  expect(readStroke({ key: '1', code: 'Digit1', [modifier]: true })).toBeNull()
})

test('finds the digits in text, and not their neighbours in Unicode', () => {
  expect(digitsIn('/0:１a٢ 9')).toEqual(['0', '1', '2', '9'])
})
