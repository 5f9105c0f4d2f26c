import { times } from '../../../common/lists'
import type { Tone } from '../../../games/game'
import { BLOCKS, BUTTONS, type Block } from '../../../protocol/parts'
import { KEYPAD_COLUMNS, KEYPAD_ROWS, type BoardModel, type Wiring } from '../../../protocol/wiring'
import { expanderPin, pinNumber } from '../../../protocol/wiring-pins'
import { toSevens, type Frame } from './frames'

const NO_PIN = 0x7f
const ON_BOARD = 0
const PARALLEL_LCD_PINS = 6

/** Every message that the host sends. */
export const toBoard = {
  poll: (serial: number): Frame => ({ type: 0x01, body: [serial] }),
  wiring: (wiring: Wiring, model: BoardModel): Frame => ({
    type: 0x02,
    body: wiringBody(wiring, model),
  }),
  leds: (lit: boolean[]): Frame => ({ type: 0x03, body: [maskOf(lit)] }),
  mole: (ledIndex: number, windowUs: number): Frame => ({
    type: 0x04,
    body: [ledIndex, ...toSevens(windowUs, 4)],
  }),
  tone: ({ hz, forMs }: Tone): Frame => ({
    type: 0x05,
    body: [...toSevens(hz, 2), ...toSevens(forMs, 2)],
  }),
  motor: (block: Block, forMs: number): Frame => ({
    type: 0x06,
    body: [block - 1, ...toSevens(forMs, 2)],
  }),
  text: (place: number, text: string): Frame => ({
    type: 0x07,
    body: [place, ...Array.from(text, (character) => character.charCodeAt(0) & 0x7f)],
  }),
  probe: (pins: string[], model: BoardModel): Frame => ({
    type: 0x08,
    body: pins.map((pin) => pinNumber(pin, model) ?? NO_PIN),
  }),
}

/** In the order of `struct Wiring` in the firmware. */
function wiringBody(wiring: Wiring, model: BoardModel): number[] {
  const { buttons = [], leds = [], buzzer, keypad, switches, motors, lcd } = wiring
  const pin = (name?: string): number => (name ? pinNumber(name, model) : null) ?? NO_PIN
  const pins = (count: number, names: string[] = []): number[] =>
    times(count, (at) => pin(names[at]))
  const threePins = (parts: { pin: string }[]): number[] =>
    times(BUTTONS.length, (at) => pin(parts[at]?.pin))
  const terminals = (names: string[] = []): number[] =>
    BLOCKS.flatMap((block) => {
      const name = names[block - 1]
      const onExpander = name ? expanderPin(name) : null
      return onExpander ? [onExpander.address, onExpander.bit] : [ON_BOARD, pin(name)]
    })
  return [
    ...threePins(buttons),
    maskOf(buttons.map(({ active }) => active === 'high')),
    maskOf(buttons.map(({ pullUp }) => pullUp)),
    ...threePins(leds),
    maskOf(leds.map(({ active }) => active === 'low')),
    pin(buzzer?.pin),
    ...pins(KEYPAD_ROWS, keypad?.rows),
    ...pins(KEYPAD_COLUMNS, keypad?.columns),
    ...terminals(switches?.pins),
    Number(switches?.active === 'high'),
    Number(switches?.pullUp === true),
    ...terminals(motors?.pins),
    pin(motors?.enable),
    lcd && 'i2c' in lcd ? Number(lcd.i2c) : ON_BOARD,
    ...pins(PARALLEL_LCD_PINS, lcd && 'rs' in lcd ? [lcd.rs, lcd.e, ...lcd.data] : []),
  ]
}

function maskOf(bits: boolean[]): number {
  return bits.reduce((mask, on, index) => mask | (Number(on) << index), 0)
}
