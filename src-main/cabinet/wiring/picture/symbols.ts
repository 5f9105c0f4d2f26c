import { expanderPin } from '../../../protocol/wiring-pins'
import { MOTOR_RAIL } from './parts-list'
import { at, BOARD_TEAL, box, centred, circle, INK, line, PAPER } from './svg'

export interface Component {
  kind: keyof typeof SYMBOLS
  label: string
}

const gap = box(-14, -4, 28, 8, { fill: PAPER, rx: 0 })
const poles = [circle(-14, 0, 3, PAPER), circle(14, 0, 3, PAPER)]
const plus = (x: number) => line(`M${x - 3} 8h6m-3 -3v6`, INK, 1.5)
const diode = (way: 1 | -1) => [
  line(`M${-9 * way} -9v18L${9 * way} 0zM${9 * way} -9v18`, INK, 2, '#ff5a5f'),
  plus(-19 * way),
]

/** Circuit symbols, each centred on the origin, over a wire that runs from left to right. */
const SYMBOLS = {
  resistor: [box(-20, -6, 40, 12, { fill: '#f0dcb4', stroke: INK, 'stroke-width': 2, rx: 2 })],
  button: [gap, line('M-15 -7h30M0 -7v-4m-5 0h10'), ...poles],
  switch: [gap, line('M-14 0L13 -10'), ...poles],
  led: diode(1),
  'led-reversed': diode(-1),
  buzzer: [circle(0, 0, 11, INK), circle(0, 0, 3, PAPER), plus(-21)],
  motor: [circle(0, 0, 11, '#dfe4ec'), centred(0, 4, 'M', { 'font-weight': 700 })],
}

export function component(x: number, y: number, { kind, label }: Component): string {
  return at(x, y, [...SYMBOLS[kind], centred(0, kind === 'resistor' ? -11 : -16, label)])
}

const RAIL_COLOURS = new Map([
  ['5V', '#c62828'],
  ['GND', INK],
  [MOTOR_RAIL, '#b45309'],
  ['Pot wiper', '#566074'],
])
const EXPANDER_PURPLE = '#5b3fa8'

export function railColour(name: string): string | undefined {
  return RAIL_COLOURS.get(name)
}

/** A named point, with its left or right edge at x. An expander's pin also gets its leg's number. */
export function tag(x: number, y: number, name: string, edge: 'left' | 'right'): string {
  const bit = expanderPin(name)?.bit
  const words =
    bit === undefined ? name : `${name.replace(':', ' ')} (${bit < 8 ? 21 + bit : bit - 7})`
  const fill = railColour(name) ?? (bit === undefined ? BOARD_TEAL : EXPANDER_PURPLE)
  const width = bit === undefined ? Math.max(44, words.length * 9 + 16) : 128
  const left = edge === 'left' ? x : x - width
  return [
    box(left, y - 10, width, 20, { fill }),
    centred(left + width / 2, y + 4, words, { fill: PAPER, 'font-weight': 700 }),
  ].join('')
}
