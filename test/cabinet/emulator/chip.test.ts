import { expect, test } from 'vitest'
import { buildCircuit } from '../../../src-main/cabinet/emulator/circuit'
import { UNO } from '../../../src-main/cabinet/emulator/models'
import { builtInWiring } from '../../../src-main/cabinet/wiring/wiring'

test('a sleeping chip wakes for each interrupt, on time, and starts afresh on reset', () => {
  const { chip, leds } = buildCircuit(UNO, ':00000001FF\n', builtInWiring())
  chip.flash.set([
    0x9a20, // sbi DDRB, 0
    0xe001, // ldi r16, 1
    0xbf03, // out SMCR, r16
    ...[0x9300, 0x006e], // sts TIMSK0, r16
    0xe003, // ldi r16, 3
    0xbd05, // out TCCR0B, r16: an overflow every 1.024 ms
    0x9478, // sei
    0x9588, // sleep
    0x9a18, // sbi PINB, 0: toggles D8
    0xcffd, // rjmp to the sleep
  ])
  chip.flash[0x20] = 0x9518 // reti, at the overflow's vector
  const changesMs = []
  leds[0].onChange = () => changesMs.push(Number(leds[0].changedMs.toFixed(2)))

  chip.runUntil(4)
  chip.reset()
  chip.runUntil(6)
  const expectedMs = [1.024, 2.048, 3.072, 4, 5.024]
  expect(changesMs).toEqual(expectedMs.map((ms) => expect.closeTo(ms, 1)))
})
