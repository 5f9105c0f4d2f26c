import { nameKey } from '../../common/name-key'
import { refusal, type Refusal } from '../../protocol/refusals'
import type { Database } from '../database/database'

export interface Erasure {
  kind: 'class' | 'pupil'
  id: number
  /** Every name that a pupil has had. Turns that were played as a guest are stored under one, and not under the id. */
  names?: string[]
}

const TABLES = { class: 'classes', pupil: 'pupils' }

/** A pad folds compatible letters together, so a listed name must be folded too. */
const typedKey = (name: string) => nameKey(name.normalize('NFKC')).trim()

/** Gives a test of whether a guest's name is that of one of these pupils. */
export function isNameAmong(erasures: Erasure[]): (typed: string) => boolean {
  const keys = new Set(erasures.flatMap(({ names = [] }) => names.map(typedKey)))
  return (typed) => keys.has(typedKey(typed))
}

function pupilErasure(db: Database, id: number): Erasure {
  const rows = db.all<{ name: string | null }>(
    `SELECT name FROM pupils WHERE id = ? UNION SELECT listed_name FROM pupils WHERE id = ?
     UNION SELECT name FROM former_names WHERE pupil_id = ?`,
    ...[id, id, id],
  )
  return { kind: 'pupil', id, names: rows.flatMap(({ name }) => name ?? []) }
}

/** Lists all that is to be erased. A class's pupils are listed too, as a backup may have them in another class. */
function planErasure(db: Database, erasure: Erasure): Erasure[] | Refusal {
  const { kind, id } = erasure
  const isThere = db.all(`SELECT 1 FROM ${TABLES[kind]} WHERE id = ?`, id).length > 0
  if (!isThere) return refusal(`no-${kind}`)
  if (kind === 'pupil') return [pupilErasure(db, id)]
  const pupils = db.all<{ id: number }>('SELECT id FROM pupils WHERE class_id = ?', id)
  return [...pupils.map((pupil) => pupilErasure(db, pupil.id)), erasure]
}

/** Reads every guest's turn, so it is done once for all the erasures, and while their pupils are still stored. */
function eraseGuestTurns(db: Database, erasures: Erasure[]): void {
  const stored = erasures.flatMap(({ kind, id }) => (kind === 'pupil' ? pupilErasure(db, id) : []))
  const guests = 'FROM turns WHERE pupil_id IS NULL AND team IS NULL AND is_named'
  const names = db
    .all<{ player: string }>(`SELECT DISTINCT player ${guests} AND player NOT NULL`)
    .map(({ player }) => player)
    .filter(isNameAmong([...erasures, ...stored]))
  if (names.length === 0) return
  db.run(`DELETE ${guests} AND player IN (SELECT value FROM json_each(?))`, JSON.stringify(names))
}

function eraseRows(db: Database, erasure: Erasure): void {
  const { kind, id } = erasure
  db.transaction(() => {
    retireId(db, erasure)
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
  eraseGuestTurns,
  eraseRows,

  /** Safe to repeat, on this database or on any backup of it. */
  applyErasures(db: Database, erasures: Erasure[]): void {
    eraseGuestTurns(db, erasures)
    for (const erasure of erasures) eraseRows(db, erasure)
  },
}
