import type { Card, Row } from './cards'
import { at, box, centred, circle, FAINT, INK, line, PAPER, text } from './svg'
import { component, railColour, tag } from './symbols'

export const CARD_WIDTH = 560

export const WIRE_COLOURS: Record<Card['part'], string> = {
  buttons: '#2f6fed',
  leds: '#1e9e50',
  buzzer: '#c2410c',
  keypad: '#9333ea',
  switches: '#0891b2',
  motors: '#d6336c',
  lcd: '#a37b00',
  bus: '#a37b00',
}

const HEADING_HEIGHT = 58
/** Where the wires start, meet a module, leave it, and end. */
const X = { start: 142, moduleLeft: 286, moduleRight: 436, end: 500 }

export interface Drawing {
  markup: string[]
  height: number
}

export function drawCard(card: Card): Drawing {
  let bottom = HEADING_HEIGHT
  const rows = card.rows.map((row) => {
    const y = bottom + (row.through || row.output ? 30 : 14)
    bottom = y + (row.pull ? 32 : 12)
    return drawRow(card, row, y)
  })
  const height = bottom + 14
  const markup = [
    box(0, 0, CARD_WIDTH, height, { fill: PAPER, stroke: '#d3d9e4', rx: 12 }),
    box(16, 15, 6, 34, { fill: WIRE_COLOURS[card.part], rx: 3 }),
    text(32, 29, card.title, { 'font-size': 17, 'font-weight': 700 }),
    text(32, 47, card.note, { fill: FAINT }),
    ...drawModule(card, bottom + 2 - HEADING_HEIGHT),
    ...rows,
  ]
  return { markup, height }
}

function drawRow({ part, module }: Card, row: Row, y: number): string {
  const { from, through = [], pull, to, output } = row
  const colour = railColour(from) ?? WIRE_COLOURS[part]
  const end = module ? X.moduleLeft : X.end
  const start = pull ? X.start + 130 : X.start
  const spacing = (end - start) / (through.length + 1)
  const pinName = { fill: PAPER, 'font-weight': 700 }
  return at(0, y, [
    line(`M${X.start} 0H${end}`, colour, 3),
    ...(pull ? drawPull(pull, colour) : []),
    ...through.map((each, index) => component(Math.round(start + spacing * (index + 1)), 0, each)),
    tag(X.start, 0, from, 'right'),
    module ? text(end + 8, 4, to, pinName) : tag(end, 0, to, 'left'),
    ...(output
      ? [
          text(X.moduleRight - 8, 4, output.pin, { ...pinName, 'text-anchor': 'end' }),
          line(`M${X.moduleRight} 0H${X.end}`, colour, 3),
          component((X.moduleRight + X.end) / 2, 0, { kind: 'motor', label: output.motor }),
          tag(X.end, 0, 'GND', 'left'),
        ]
      : []),
  ])
}

function drawPull({ ohms, rail }: NonNullable<Row['pull']>, colour: string): string[] {
  const x = X.start + 12
  return [
    line(`M${x} 0v22h80`, colour),
    circle(x, 0, 3, colour, colour),
    box(x + 12, 14, 52, 16, { fill: '#f0dcb4', stroke: INK, 'stroke-width': 2, rx: 2 }),
    centred(x + 38, 26, ohms),
    tag(x + 76, 22, rail, 'left'),
  ]
}

function drawModule({ module }: Card, height: number): string[] {
  if (!module) return []
  const width = (module === 'chip' ? X.moduleRight : X.end + 44) - X.moduleLeft
  const fill = module === 'lcd' ? '#1b6b3a' : '#2b3245'
  const face = at(X.moduleLeft + 174, HEADING_HEIGHT + height / 2, FACES[module])
  return [box(X.moduleLeft, HEADING_HEIGHT, width, height, { fill }), face]
}

/** The artwork for each kind of module, centred on the origin. */
const FACES = {
  chip: [],
  keypad: Array.from('123456789*0#', (key, index) =>
    at(((index % 3) - 1) * 40, (Math.floor(index / 3) - 1.5) * 40, [
      box(-16, -16, 32, 32, { fill: '#eef1f6' }),
      centred(0, 6, key, { 'font-size': 16, 'font-weight': 700 }),
    ]),
  ),
  lcd: [
    box(-74, -24, 148, 48, { fill: '#bfe06a', stroke: INK, 'stroke-width': 4, rx: 3 }),
    centred(0, -3, 'BREADBOARD', { 'font-family': 'monospace', 'font-size': 15 }),
    centred(0, 14, 'ARCADE', { 'font-family': 'monospace', 'font-size': 15 }),
  ],
  supply: [centred(-30, 5, '6 V DC, 2 A', { fill: PAPER, 'font-size': 16, 'font-weight': 700 })],
}
