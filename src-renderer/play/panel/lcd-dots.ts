import { LCD_COLUMNS, type LcdText } from '../../../src-main/protocol/parts'
import { glyphOf } from './lcd-font'

/** In dots: a cell of 5 × 8, and a gap of one. */
const PITCH = { x: 6, y: 9 }
const FULL_CELL = Array<string>(8).fill('#####')
const DOT = 'h.88v.88h-.88z'

export const LCD_VIEW_BOX = `-2 -1.5 ${LCD_COLUMNS * PITCH.x + 3} ${2 * PITCH.y + 1.5}`

/** One SVG path of the dots that the text lights. */
export function litDots(lines: LcdText): string {
  return draw(lines.map((line) => Array.from(line).slice(0, LCD_COLUMNS).map(glyphOf)))
}

const FULL_LINE = Array<string[]>(LCD_COLUMNS).fill(FULL_CELL)
export const ALL_DOTS = draw([FULL_LINE, FULL_LINE])

function draw(lines: string[][][]): string {
  return lines
    .flatMap((glyphs, line) =>
      glyphs.flatMap((glyph, column) => drawGlyph(glyph, column * PITCH.x, line * PITCH.y)),
    )
    .join('')
}

function drawGlyph(glyph: string[], left: number, top: number): string[] {
  return glyph.flatMap((row, y) =>
    Array.from(row, (dot, x) => (dot === '#' ? `M${left + x} ${top + y}${DOT}` : '')),
  )
}
