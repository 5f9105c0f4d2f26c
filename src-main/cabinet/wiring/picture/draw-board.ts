import type { Wiring } from '../../../protocol/wiring'
import { BOARD_PINS, expanderPin, pinNumber, pinUses, usesI2c } from '../../../protocol/wiring-pins'
import type { Translate } from '../../../protocol/words'
import { busPins } from './cards'
import { WIRE_COLOURS, type Drawing } from './draw-card'
import { boardName, expanderAddresses } from './parts-list'
import { BOARD_TEAL, box, centred, FAINT, INK, PAPER } from './svg'

const PITCH = 34
const ROW_HEIGHT = 52

const names = (letter: string, first: number, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${letter}${first + index}`)

/** The board's headers, with the pins that are in use ringed and in their wires' colours. */
export function drawBoard(wiring: Wiring, sheetWidth: number, t: Translate): Drawing {
  const uses = pinUses(wiring).filter(({ pin }) => !expanderPin(pin))
  const fitsUno = uses.every(({ pin }) => pinNumber(pin, 'uno') !== null)
  const model = wiring.board ?? (fitsUno ? 'uno' : 'mega')
  const isMega = model === 'mega'
  const colours = new Map(uses.map(({ pin, part }) => [pin, WIRE_COLOURS[part]]))
  const { sda, scl } = busPins(wiring)
  if (usesI2c(wiring)) colours.set(sda, WIRE_COLOURS.bus).set(scl, WIRE_COLOURS.bus)
  if (expanderAddresses(wiring).length > 0) colours.set('RESET', WIRE_COLOURS.bus)
  colours.set('GND', INK).set('5V', '#c62828')

  const top = [...(wiring.board ? [] : ['SCL', 'SDA']), 'GND', ...names('D', 0, 14).reverse()]
  const bottom = ['RESET', '', '5V', 'GND', '', ...names('A', 0, BOARD_PINS[model].analog)]
  const headers = isMega
    ? [[...top, '', ...names('D', 14, 8)], names('D', 22, 32), [], bottom]
    : [top, [], bottom]
  const width = Math.max(...headers.map((pins) => pins.length)) * PITCH + 32
  const left = (sheetWidth - width) / 2
  const height = headers.length * ROW_HEIGHT + 12
  const nameY = (headers.length - 2) * ROW_HEIGHT + 42

  const drawPin = (name: string, x: number, y: number): string[] => {
    const colour = colours.get(name)
    const ring = { fill: colour ?? '#06444a', stroke: colour ? PAPER : 'none', 'stroke-width': 3 }
    return [
      box(x - 9, y, 18, 18, { ...ring, rx: 4 }),
      centred(x, y + 34, name, { fill: PAPER, 'font-size': 11, 'font-weight': colour ? 700 : 400 }),
    ]
  }
  const markup = [
    box(left, 0, width, height, { fill: BOARD_TEAL, rx: 14 }),
    box(left - 12, nameY - 28, 64, 40, { fill: '#c5ccd8', stroke: FAINT }),
    centred(left + 20, nameY - 4, 'USB'),
    centred(sheetWidth / 2, nameY, boardName(wiring, t), {
      fill: PAPER,
      'font-size': 22,
      'font-weight': 700,
    }),
    ...headers.flatMap((pins, row) =>
      pins.flatMap((name, index) => {
        const x = left + width - 16 - (pins.length - index - 0.5) * PITCH
        return name ? drawPin(name, x, 14 + row * ROW_HEIGHT) : []
      }),
    ),
  ]
  return { markup, height }
}
