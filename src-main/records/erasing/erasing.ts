import { classOperations, hasClass, NO_CLASS, NO_PUPIL } from '../../classroom/classes/operations'
import type { Refusal } from '../../protocol/refusals'
import type { Database } from '../database/database'

export interface Erasure {
  kind: 'class' | 'pupil'
  id: number
}

/** All that goes with it. A class's pupils are named, as a backup may have them in another class. */
function planErasure(db: Database, erasure: Erasure): Erasure[] | Refusal {
  const { kind, id } = erasure
  if (kind === 'pupil') {
    return db.all('SELECT 1 FROM pupils WHERE id = ?', id).length > 0 ? [erasure] : NO_PUPIL
  }
  if (!hasClass(db, id)) return NO_CLASS
  const pupils = classOperations.listPupils(db, id)
  return [erasure, ...pupils.map((pupil): Erasure => ({ kind: 'pupil', id: pupil.id }))]
}

/** An older backup has yet to give out this id, and whoever got it would be erased too. */
function retireId(db: Database, { kind, id }: Erasure): void {
  const table = kind === 'class' ? 'classes' : 'pupils'
  const raise = 'UPDATE sqlite_sequence SET seq = max(seq, CAST(? AS INTEGER)) WHERE name = ?'
  if (db.run(raise, id, table).changes > 0) return
  db.run('INSERT INTO sqlite_sequence (name, seq) VALUES (?, CAST(? AS INTEGER))', table, id)
}

export const erasingOperations = {
  planErasure,

  /** It can be repeated, on this file or on any backup of it. */
  applyErasures(db: Database, erasures: Erasure[]): void {
    for (const erasure of erasures) {
      retireId(db, erasure)
      if (erasure.kind === 'class') classOperations.eraseClass(db, erasure.id)
      else classOperations.erasePupil(db, erasure.id)
    }
  },
}
