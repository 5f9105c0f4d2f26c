import { CsvError, parse } from 'csv-parse/sync'
import { findHeader } from './headings'
import { bareName, looksLikeName, SUFFIX, tidy } from './names'
import { MAX_COLUMNS, MAX_ROWS, RosterError } from './roster-error'

const DELIMITERS = ['\t', ';', '|', ',']
/** Text has been checked to hold none, so this splits nothing. */
const NO_DELIMITER = '\0'
const SAMPLE_ROWS = 60

/** Rows of tidy cells. Empty rows stay, so that the others keep their numbers. */
export function splitText(whole: string): string[][] {
  const lines = whole.split('\n')
  lines.length = lines.findLastIndex((line) => /[^\s,;"]/.test(line)) + 1
  if (lines.length > MAX_ROWS) throw new RosterError('too-large', { of: 'rows' })
  const declared = /^"?sep=(.)"?[,;]*$/i.exec(lines[0] ?? '')?.[1]
  if (declared) lines[0] = ''
  const text = lines.join('\n')
  const filled = lines.filter((line) => line.trim() !== '')
  try {
    const delimiter = declared ?? delimiterOf(text, filled)
    const rows = rowsOf(text, delimiter)
    if (filled.length > 1 || findHeader(rows).index >= 0) return rows
    return namesOnOneLine(filled[0] ?? '') ?? rows
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new RosterError('broken-quote', { row: Number(error.records) + 1 })
  }
}

function rowsOf(text: string, delimiter: string, to = MAX_ROWS): string[][] {
  // A space before a quote must not stop it being one.
  const unpadded = text.replaceAll(`${delimiter} "`, `${delimiter}"`)
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    to,
  }
  return parse(unpadded, options).map((cells) => cells.slice(0, MAX_COLUMNS).map(tidy))
}

function delimiterOf(text: string, lines: string[]): string {
  const trials = DELIMITERS.filter((delimiter) => text.includes(delimiter)).flatMap((delimiter) => {
    try {
      const rows = rowsOf(text, delimiter, SAMPLE_ROWS)
      const header = findHeader(rows)
      const isSplitHeader = (rows[header.index]?.length ?? 0) > 1
      const splitRows = rows.filter((cells) => cells.length > 1).length
      // The wrong delimiter cuts a quoted cell in two, and leaves half its quotes in each part.
      const cutCells = rows.flat().filter((cell) => cell.split('"').length % 2 === 0).length
      return [{ delimiter, header: isSplitHeader ? header.score : 0, cutCells, splitRows }]
    } catch {
      // Quotes make sense only with the right delimiter.
      return []
    }
  })
  const [best] = trials.sort(
    (a, b) => a.cutCells - b.cutCells || b.header - a.header || b.splitRows - a.splitRows,
  )
  if (!best) return NO_DELIMITER
  const hasHeader = best.header > 0
  return best.delimiter === ',' && !hasHeader && lines.every(isOneName)
    ? NO_DELIMITER
    : best.delimiter
}

/** True too of "Family, Given", as a person types it, and of a title. */
function isOneName(line: string, index: number): boolean {
  if (/,"|",/.test(line)) return false
  const pieces = bareName(tidy(line))
    .split(',')
    .filter((piece) => !SUFFIX.test(piece.trim()))
  const [, given, ...more] = pieces
  if (given === undefined) return !/,./.test(line.trim()) || /, /.test(line)
  if (index === 0 && /\d/.test(given) && given.startsWith(' ') && /\d/.test(pieces[0] ?? ''))
    return true
  return more.length === 0 && /^ \p{L}[^\d]+$/u.test(given)
}

function namesOnOneLine(line: string): string[][] | undefined {
  const separator = [';', '\t', '、', '，', ','].find((mark) => line.includes(mark))
  if (!separator) return undefined
  const [cells = []] = parse(line, {
    delimiter: separator,
    relax_quotes: true,
    ltrim: separator !== '\t',
  })
  const names = cells.map(tidy).filter(Boolean)
  const isFullName = (name: string) => /^\p{Lu}.* |^\p{Lo}+$/u.test(bareName(name))
  if (names.length <= 2 && !names.every(isFullName)) return undefined
  if (names.some((name) => SUFFIX.test(name))) return undefined
  if (
    names.filter((name) => /\p{L}{2}/u.test(name) || looksLikeName(name)).length <
    names.length * 0.7
  )
    return undefined
  const last = names.pop()?.replace(/^(and|und|et|y|&) /, '') ?? ''
  return [...names, ...last.split(/ (?:and|und|et|&) /)].map((name) => [name])
}
