import { range } from '../../common/lists'
import type { WiringFile } from '../../protocol/wiring'

const pins = (prefix: string, first: number, last: number): string[] =>
  range(first, last).map((number) => `${prefix}${number}`)

const STARTER: WiringFile = {
  version: 1,
  name: 'starter',
  buttons: [{ pin: 'D2' }, { pin: 'D3' }, { pin: 'D4' }],
  leds: [{ pin: 'D8' }, { pin: 'D9' }, { pin: 'D10' }],
  buzzer: { pin: 'D11' },
}

/** The wirings that can be chosen by name. Soldered cabinets depend on them, so they never change. */
export const BUILT_IN_WIRINGS: readonly WiringFile[] = [
  STARTER,
  {
    ...STARTER,
    name: 'uno-cabinet',
    board: 'uno',
    keypad: { rows: ['D5', 'D6', 'D7', 'D12'], columns: pins('A', 0, 2) },
    // GPA7 is left out: as an input it can corrupt the bus.
    switches: { pins: [...pins('0x20:GPA', 0, 6), ...pins('0x20:GPB', 0, 1)] },
    motors: { pins: [...pins('0x21:GPA', 0, 7), '0x21:GPB0'], enable: 'A3' },
    lcd: { i2c: '0x27' },
  },
  {
    ...STARTER,
    name: 'mega-cabinet',
    board: 'mega',
    keypad: { rows: pins('D', 22, 25), columns: pins('D', 26, 28) },
    switches: { pins: pins('D', 30, 38) },
    motors: { pins: pins('D', 40, 48), enable: 'A3' },
    lcd: { i2c: '0x27' },
  },
]
