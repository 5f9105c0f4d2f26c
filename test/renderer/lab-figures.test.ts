import { expect, test } from 'vitest'
import { histogram, timingOf } from '../../src-renderer/games/whack-a-mole/lab-figures'

test.each([
  ['board', ['buttons', 'leds'], 'BreadboardArcade 1.0', 'COM3'],
  ['arrival', ['buttons', 'leds'], 'StandardFirmata 2.5', 'COM3'],
  ['screen', ['buttons'], 'BreadboardArcade 1.0', 'COM3'],
  ['screen', ['buttons', 'leds'], 'BreadboardArcade 1.0', 'emulated'],
  ['screen', [], null, null],
])('the lab is as precise as the %s with %j on %s at %s', (timing, wired, firmware, port) => {
  expect(timingOf({ wired, firmware, port })).toBe(timing)
})

test('two players’ histograms share an axis', () => {
  const [quick, slow] = [
    [200, 210, 260],
    [300, 390],
  ]
  const axis = { fromMs: 200, barMs: 20 }
  expect(histogram(quick, slow)).toEqual({ ...axis, counts: [2, 0, 0, 1, 0, 0, 0, 0, 0, 0] })
  expect(histogram(slow, quick)).toEqual({ ...axis, counts: [0, 0, 0, 0, 0, 1, 0, 0, 0, 1] })
})
