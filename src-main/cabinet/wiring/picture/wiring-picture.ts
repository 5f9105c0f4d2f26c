import type { Wiring } from '../../../protocol/wiring'
import type { Translate } from '../../../protocol/words'
import { cardsOf } from './cards'
import { drawBoard } from './draw-board'
import { CARD_WIDTH, drawCard } from './draw-card'
import { at, box, element, FAINT, INK, text, title } from './svg'

const GAP = 16
const WIDTH = 2 * CARD_WIDTH + 3 * GAP
const BOARD_TOP = 80

/** A standalone SVG of how to build a wiring: the board, then a card for each part. */
export function wiringPicture(wiring: Wiring, t: Translate): string {
  const heading = t('picture.heading', { name: wiring.name })
  const board = drawBoard(wiring, WIDTH, t)
  const top = BOARD_TOP + board.height + GAP
  const bottoms: [number, number] = [top, top]
  const cards = cardsOf(wiring, t).map((card) => {
    const { markup, height } = drawCard(card)
    const column = bottoms[1] < bottoms[0] ? 1 : 0
    const placed = at(GAP + column * (CARD_WIDTH + GAP), bottoms[column], markup)
    bottoms[column] += height + GAP
    return placed
  })
  const height = Math.max(...bottoms)
  const sheet = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: WIDTH,
    height,
    viewBox: `0 0 ${WIDTH} ${height}`,
    role: 'img',
    fill: INK,
    'font-family': 'Arial, Helvetica, sans-serif',
    'font-size': 13,
    'stroke-linejoin': 'round',
  }
  const children = [
    title(heading),
    box(0, 0, WIDTH, height, { fill: '#eef1f6', rx: 16 }),
    text(GAP + 8, 38, heading, { 'font-size': 24, 'font-weight': 700 }),
    text(GAP + 8, 62, t('picture.key'), { fill: FAINT, 'font-size': 14 }),
    at(0, BOARD_TOP, board.markup),
    ...cards,
  ]
  return element(
    'svg',
    sheet,
    children.map((child) => `${child}\n`),
  )
}
