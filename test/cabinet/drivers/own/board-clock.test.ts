import { expect, test } from 'vitest'
import { BoardClock } from '../../../../src-main/cabinet/drivers/own/board-clock'
import { crc16 } from '../../../../src-main/cabinet/drivers/own/frames'
import { Dice, seedDice } from '../../../../src-main/common/dice'

const WRAP_US = 2 ** 32

/** Polls a board ten times a second over a line with jitter, and now and then a long stall. */
function poll(clock, dice, boardUsAt, fromMs, toMs) {
  const delayMs = () => dice.between(0, 2000) / 1000 + (dice.between(0, 9) === 0 ? 40 : 0)
  for (let hostMs = fromMs; hostMs < toMs; hostMs += 100) {
    clock.add(boardUsAt(hostMs), hostMs - delayMs(), hostMs + delayMs())
  }
}

test.each([0.005, -0.005])('a rate error of %f is found in 10 s, across the wrap', (error) => {
  for (let seed = 0; seed < 50; seed++) {
    const boardUsAt = (hostMs) => Math.round(WRAP_US - 5e6 + hostMs * 1000 * (1 + error)) % WRAP_US
    const clock = new BoardClock()
    poll(clock, new Dice(seedDice(seed)), boardUsAt, 0, 10_000)
    expect(Math.abs(clock.elapsedMs(boardUsAt(4700), boardUsAt(5300)) - 600)).toBeLessThan(0.1)
    expect(Math.abs(clock.toHostMs(boardUsAt(10_050)) - 10_050)).toBeLessThan(1)
  }
})

test('after the host has slept, the offset is found afresh and the rate is kept', () => {
  const dice = new Dice(seedDice(1))
  const clock = new BoardClock()
  poll(clock, dice, (hostMs) => hostMs * 1005, 0, 20_000)
  const boardUsAt = (hostMs) => (hostMs + 60_000) * 1005
  poll(clock, dice, boardUsAt, 20_000, 20_500)
  expect(Math.abs(clock.toHostMs(boardUsAt(20_500)) - 20_500)).toBeLessThan(2)
  expect(clock.toBoardUs(1000) / 1_005_000).toBeCloseTo(1, 3)
})

test('the CRC gives the catalogued check value of CRC-16/CCITT-FALSE', () => {
  expect(crc16([...Buffer.from('123456789')])).toBe(0x29b1)
})
