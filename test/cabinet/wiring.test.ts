import { expect, test } from 'vitest'
import { parseWiring } from '../../src-main/cabinet/wiring'

const bare = { version: 1, name: 'mine' }

test('any part may be left out', () => {
  expect(parseWiring(bare)).toEqual(bare)
})

test.each([
  [{ version: 2 }, /version/],
  [{ buzzer: { pin: '11' } }, /buzzer\.pin.*such as "D2"/],
  [{ leds: [{ pin: 'D8' }] }, /leds/],
  [{ buzer: { pin: 'D11' } }, /buzer/],
])('%j is refused, naming the place', (fields, message) => {
  expect(() => parseWiring({ ...bare, ...fields })).toThrow(message)
})
