import type { Value } from './database'

/** Without it, Excel reads UTF-8 as the system's old code page. */
export const BYTE_ORDER_MARK = '\uFEFF'

// Where lists are separated by semicolons, Excel starts a new cell at one even inside our quotes.
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g

export function csvLine(cells: (Value | boolean)[]): string {
  return `${cells.map(csvCell).join(',')}\r\n`
}

function csvCell(cell: Value | boolean): string {
  if (typeof cell !== 'string') return String(cell ?? '')
  const text = cell.replace(FORMULA_START, "$1'")
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}
