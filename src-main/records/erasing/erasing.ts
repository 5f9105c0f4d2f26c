import { refusal, type Refusal } from '../../protocol/refusals'
import type { Database } from '../database/database'

export interface Erasure {
  kind: 'class' | 'pupil'
  id: number
}

const TABLES = { class: 'classes', pupil: 'pupils' }

/** Lists all that is to be erased. A class's pupils are listed too, as a backup may have them in another class. */
function planErasure(db: Database, erasure: Erasure): Erasure[] | Refusal {
  const { kind, id } = erasure
  const isThere = db.all(`SELECT 1 FROM ${TABLES[kind]} WHERE id = ?`, id).length > 0
  if (!isThere) return refusal(`no-${kind}`)
  if (kind === 'pupil') return [erasure]
  const sql = "SELECT 'pupil' AS kind, id FROM pupils WHERE class_id = ? ORDER BY position"
  return [erasure, ...db.all<Erasure>(sql, id)]
}

function erase(db: Database, { kind, id }: Erasure): void {
  db.transaction(() => {
    if (kind === 'class') keepTurnsOfMovedPupils(db, id)
    db.run(`DELETE FROM ${TABLES[kind]} WHERE id = ?`, id)
  })
}

/** A pupil who has moved to another class keeps the turns played in this one's lessons. */
function keepTurnsOfMovedPupils(db: Database, classId: number): void {
  db.run(
    `UPDATE turns SET lesson_id = NULL
     WHERE lesson_id IN (SELECT id FROM lessons WHERE class_id = ?) AND (
       pupil_id IN (SELECT id FROM pupils WHERE class_id != ?) OR EXISTS (
         SELECT 1 FROM answers JOIN pupils ON pupils.id = answers.pupil_id
         WHERE turn_id = turns.id AND class_id != ?))`,
    ...[classId, classId, classId],
  )
}

/**
 * Keeps an erased id from being given out again. In an older backup it may be unused, and its next
 * owner would be erased too.
 */
function retireId(db: Database, { kind, id }: Erasure): void {
  const table = TABLES[kind]
  const raise = 'UPDATE sqlite_sequence SET seq = max(seq, CAST(? AS INTEGER)) WHERE name = ?'
  if (db.run(raise, id, table).changes > 0) return
  db.run('INSERT INTO sqlite_sequence (name, seq) VALUES (?, CAST(? AS INTEGER))', table, id)
}

export const erasingOperations = {
  planErasure,

  /** Safe to repeat, on this database or on any backup of it. */
  applyErasures(db: Database, erasures: Erasure[]): void {
    for (const erasure of erasures) {
      retireId(db, erasure)
      erase(db, erasure)
    }
  },
}
