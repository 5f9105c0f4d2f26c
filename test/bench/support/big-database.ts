import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { MIGRATIONS } from '../../../src-main/records/database/migrations'
import { openDatabase } from '../../../src-main/records/database/open-database'
import { ROOT } from '../../support/serve'

export const BIG = { classes: 10, pupils: 300, turns: 50_000, answers: 1_000_000 }
const YEAR_MS = 365 * 24 * 3600_000

const upTo = (count) =>
  `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})`
/** Spread like chance, and the same on every run. */
const spread = (salt, range) => `(((i + ${salt}) * (i + ${salt * 7}) * 1103 % 1000003) % ${range})`

/**
 * The path of a database with a year of MindSolve in it. Classes have the ids 1 to 10, and pupils
 * 1 to 300. It is made once for each schema: copy it before writing to it.
 */
export function bigDatabase() {
  const schema = createHash('sha256').update(MIGRATIONS.join()).digest('hex').slice(0, 12)
  const path = join(ROOT, '.cache', `big-${schema}.db`)
  if (existsSync(path)) return path
  mkdirSync(join(ROOT, '.cache'), { recursive: true })
  const draft = `${path}.${process.pid}`
  const db = openDatabase(':memory:')
  const perTurn = BIG.answers / BIG.turns
  db.exec(`
    ${upTo(BIG.classes)} INSERT INTO classes (name, created_at) SELECT 'Class ' || (i + 1), 0 FROM n;
    ${upTo(BIG.pupils)} INSERT INTO pupils (class_id, name, position)
      SELECT i / 30 + 1, 'Pupil ' || (i + 1), i % 30 FROM n;
    ${upTo(BIG.turns)} INSERT INTO turns (uid, match_id, game, options, round, pupil_id, input,
        score, score_table, tie_break, detail, duration_ms, finished_at)
      SELECT 'turn-' || i, 'match-' || i, 'mind-solve', '{"seconds":30,"level":"classic"}', 1,
        i % ${BIG.pupils} + 1, 'screen', ${spread(1, 21)}, '{"level":"classic","seconds":30}', 0, '{}',
        30000, ${Date.now() - YEAR_MS} + i * ${YEAR_MS / BIG.turns} FROM n;
    ${upTo(BIG.answers)}, facts AS (
      SELECT i, ${spread(2, 4)} AS kind, ${spread(3, 12)} + 1 AS a, ${spread(5, 12)} + 1 AS b,
        ${spread(11, 10)} > 1 AS correct FROM n)
    INSERT INTO answers (turn_id, pupil_id, operator, left_operand, right_operand, given, correct,
        took_ms, turn_ms)
      SELECT i / ${perTurn} + 1, i / ${perTurn} % ${BIG.pupils} + 1, substr('+−×÷', kind + 1, 1),
        CASE kind WHEN 1 THEN a + b WHEN 3 THEN a * b ELSE a END, b,
        CASE kind WHEN 0 THEN a + b WHEN 2 THEN a * b ELSE a END + 1 - correct, correct,
        800 + ${spread(13, 8000)}, i % ${perTurn} * 1500 FROM facts`)
  rmSync(draft, { force: true })
  db.run('VACUUM INTO ?', draft)
  db.close()
  renameSync(draft, path)
  return path
}
