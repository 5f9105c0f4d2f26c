import type { ExportFormat, ExportTable } from '../../protocol/records'
import type { Database, Value } from '../database/database'

/** An export is read in pages, so that a turn that needs saving waits for one page at most. */
const PAGE_ROWS = 500

const FINISHED_AT = `strftime('%Y-%m-%dT%H:%M:%S', t.finished_at / 1000, 'unixepoch')
  || printf('.%03dZ', t.finished_at % 1000)`
const WHO = { player: 'coalesce(p.name, t.player)', class: 'c.name', pupilId: 'p.id' }

/** Each column's name, and its SQL. */
const TABLES = {
  turns: {
    id: 't.id',
    from: 'turns t LEFT JOIN pupils p ON p.id = t.pupil_id',
    columns: {
      finishedAt: FINISHED_AT,
      game: 't.game',
      ...WHO,
      score: 't.score',
      voided: 't.voided',
      round: 't.round',
      input: 't.input',
      durationMs: 't.duration_ms',
      turnId: 't.uid',
      matchId: 't.match_id',
      lessonId: 't.lesson_id',
      options: 't.options',
      detail: 't.detail',
    },
  },
  answers: {
    id: 'a.id',
    from: 'answers a CROSS JOIN turns t ON t.id = a.turn_id LEFT JOIN pupils p ON p.id = a.pupil_id',
    columns: {
      finishedAt: FINISHED_AT,
      ...WHO,
      left: 'a.left_operand',
      // In words, since a spreadsheet takes a lone sign for the start of a formula.
      operator: `CASE a.operator WHEN '+' THEN 'plus' WHEN '−' THEN 'minus'
        WHEN '×' THEN 'times' WHEN '÷' THEN 'divided by' ELSE a.operator END`,
      right: 'a.right_operand',
      given: 'a.given',
      correct: 'a.correct',
      tookMs: 'a.took_ms',
      turnMs: 'a.turn_ms',
      voided: 't.voided',
      turnId: 't.uid',
    },
  },
}
const FLAGS = ['voided', 'correct']
const OBJECTS = ['options', 'detail']

export const exportOperations = {
  /** The rows after that id, as text. Null past the last. */
  exportPage(
    db: Database,
    table: ExportTable,
    format: ExportFormat,
    afterId: number,
  ): { text: string; lastId: number } | null {
    const { id, from, columns } = TABLES[table]
    const names = Object.keys(columns)
    // libsql returns one JSON array for each row several times faster than it returns separate cells.
    const rows = db.all<{ id: number; cells: string }>(
      `SELECT ${id} AS id, json_array(${Object.values(columns).join(', ')}) AS cells
       FROM ${from} LEFT JOIN classes c ON c.id = p.class_id
       WHERE ${id} > ? ORDER BY ${id} LIMIT ${PAGE_ROWS}`,
      afterId,
    )
    const last = rows.at(-1)
    if (!last) return null
    const lines = rows.map((row) => {
      const cells = (JSON.parse(row.cells) as Value[]).map((cell, index) =>
        FLAGS.includes(names[index] ?? '') ? cell !== 0 : cell,
      )
      return format === 'csv' ? csvLine(cells) : jsonLine(names, cells)
    })
    return { text: lines.join(format === 'csv' ? '' : ','), lastId: last.id }
  },
}

function jsonLine(names: string[], cells: unknown[]): string {
  const fields = names.map((name, index): [string, unknown] => [
    name,
    OBJECTS.includes(name) ? JSON.parse(String(cells[index])) : cells[index],
  ])
  return `\n${JSON.stringify(Object.fromEntries(fields))}`
}

/** The first line of a CSV file. */
export function csvHeading(table: ExportTable): string {
  return BYTE_ORDER_MARK + csvLine(Object.keys(TABLES[table].columns))
}

/** Without it, Excel reads UTF-8 as the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF'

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
