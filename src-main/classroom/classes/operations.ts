import { nameKey } from '../../common/name-key'
import type { WeakFact } from '../../games/game'
import { SLOW_MS } from '../../games/mind-solve/adaptive'
import type { ClassPupil, ClassSummary } from '../../protocol/classes'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { Database } from '../../records/database/database'
import { SHOWN_NAME } from '../../records/tables/shown-name'

type PupilChange = Partial<Omit<ClassPupil, 'id' | 'shownName'>> & { classId?: number }

/** A pupil's weak facts come from this many of their latest answers. */
const ANSWERS_READ = 500
const ANSWERS_A_FACT = 3
const MOST_FACTS = 40

const LAST_PLACE = '(SELECT coalesce(max(position), 0) + 1 FROM pupils WHERE class_id = ?)'

export { nameKey }

function listClasses(db: Database): ClassSummary[] {
  return db
    .all<ClassSummary>(
      `SELECT id, name, (SELECT count(*) FROM pupils WHERE class_id = classes.id) AS pupilCount
       FROM classes`,
    )
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
}

function classNamed(db: Database, name: string): ClassSummary | undefined {
  return listClasses(db).find((other) => nameKey(other.name) === nameKey(name))
}

function hasClass(db: Database, classId: number): boolean {
  return db.all('SELECT 1 FROM classes WHERE id = ?', classId).length > 0
}

export function insertClass(db: Database, name: string): number {
  return db.run('INSERT INTO classes (name, created_at) VALUES (?, ?)', name, Date.now()).id
}

export function insertPupil(db: Database, classId: number, name: string): number {
  const sql = `INSERT INTO pupils (class_id, name, listed_name, position) VALUES (?, ?, ?, ${LAST_PLACE})`
  return db.run(sql, classId, name, name, classId).id
}

export function movePupil(db: Database, pupilId: number, classId: number): void {
  const sql = `UPDATE pupils SET class_id = ?, position = ${LAST_PLACE} WHERE id = ? AND class_id != ?`
  db.run(sql, classId, classId, pupilId, classId)
}

export const classOperations = {
  listClasses,

  listPupils(db: Database, classId: number): ClassPupil[] {
    return db.all(
      `SELECT id, name, ${SHOWN_NAME} AS shownName, level, extra_seconds AS extraSeconds FROM pupils
       WHERE class_id = ? ORDER BY position`,
      classId,
    )
  },

  addClass(db: Database, name: string): Refusal | { data: { id: number } } {
    return classNamed(db, name)
      ? refusal('class-name-taken')
      : { data: { id: insertClass(db, name) } }
  },

  renameClass(db: Database, classId: number, name: string): Refusal | undefined {
    if (!hasClass(db, classId)) return refusal('no-class', { of: 'gone' })
    if ((classNamed(db, name)?.id ?? classId) !== classId) return refusal('class-name-taken')
    db.run('UPDATE classes SET name = ? WHERE id = ?', name, classId)
  },

  addPupil(db: Database, classId: number, name: string): Refusal | { data: { id: number } } {
    return hasClass(db, classId)
      ? { data: { id: insertPupil(db, classId, name) } }
      : refusal('no-class', { of: 'gone' })
  },

  changePupil(db: Database, pupilId: number, change: PupilChange): Refusal | undefined {
    const { name = null, level, extraSeconds = null, classId } = change
    if (classId !== undefined && !hasClass(db, classId)) return refusal('no-class', { of: 'gone' })
    return db.transaction(() => {
      if (classId !== undefined) movePupil(db, pupilId, classId)
      if (level !== undefined) db.run('UPDATE pupils SET level = ? WHERE id = ?', level, pupilId)
      const { changes } = db.run(
        `UPDATE pupils SET name = coalesce(?, name), extra_seconds = coalesce(?, extra_seconds)
         WHERE id = ?`,
        ...[name, extraSeconds, pupilId],
      )
      return changes === 0 ? refusal('no-pupil') : undefined
    })
  },

  /** The facts that a pupil has lately got wrong or been slow at, weakest first. */
  weakFacts(db: Database, pupilId: number): WeakFact[] {
    return db.all<WeakFact>(
      `WITH latest AS (
         SELECT answers.* FROM answers JOIN turns ON turns.id = turn_id
         WHERE answers.pupil_id = ? AND NOT voided ORDER BY answers.id DESC LIMIT ?
       ), aged AS (
         SELECT *, row_number() OVER (
           PARTITION BY operator, left_operand, right_operand ORDER BY id DESC) AS age
         FROM latest
       )
       SELECT left_operand AS "left", operator, right_operand AS "right",
         avg(NOT correct OR took_ms >= ?) AS weakness
       FROM aged WHERE age <= ? GROUP BY operator, left_operand, right_operand
       HAVING weakness > 0 ORDER BY weakness DESC, max(id) DESC LIMIT ?`,
      ...[pupilId, ANSWERS_READ, SLOW_MS, ANSWERS_A_FACT, MOST_FACTS],
    )
  },
}
