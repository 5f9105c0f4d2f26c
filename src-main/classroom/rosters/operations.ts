import { createHmac, randomUUID } from 'node:crypto'
import type { RosterChoices, RosterPreview } from '../../protocol/classes'
import type { Database } from '../../records/database/database'
import { settingOperations } from '../../records/tables/settings'
import {
  classOperations,
  insertClass,
  insertPupil,
  movePupil,
  nameKey,
} from '../classes/operations'
import { matchPupils, type Known, type Listed } from './match-pupils'
import type { Roster } from './read-roster'

/** School ids are easy to guess, so a plain hash could be looked up, or followed to another laptop. */
const SALT_SETTING = 'rosterSalt'

/** The readers are large, and most runs never need them. */
async function read(file: Uint8Array, choices: RosterChoices): Promise<Roster> {
  const { readRoster } = await import('./read-roster')
  return readRoster(file, choices)
}

function plan(db: Database, { entries, ...roster }: Roster, { answers }: RosterChoices) {
  const kept = settingOperations.getSetting(db, SALT_SETTING)
  const salt = typeof kept === 'string' ? kept : randomUUID()
  const listed: Listed[] = entries.map(({ sourceId, ...entry }) => ({
    ...entry,
    // A spreadsheet drops leading zeros.
    sourceHash: sourceId
      ? createHmac('sha256', salt).update(sourceId.replace(/^0+/, '')).digest('hex')
      : null,
  }))
  const known = db.all<Known>(
    `SELECT pupils.id, pupils.name, classes.name AS className, source_hash AS sourceHash,
       (SELECT count(*) FROM turns WHERE pupil_id = pupils.id) AS turns
     FROM pupils JOIN classes ON classes.id = class_id ORDER BY position`,
  )
  const { matches, questions } = matchPupils(listed, known, answers)
  const pupils = listed.map((row) => ({
    name: row.name,
    className: row.className,
    isNew: !matches.has(row),
  }))
  const preview: RosterPreview = { ...roster, pupils, questions, classIds: [] }
  return { salt, listed, matches, preview }
}

function write(db: Database, { salt, listed, matches }: ReturnType<typeof plan>): number[] {
  settingOperations.setSetting(db, SALT_SETTING, salt)
  const ids = new Map(classOperations.listClasses(db).map(({ id, name }) => [nameKey(name), id]))
  const written = new Set<number>()
  for (const row of listed) {
    const classId = ids.get(nameKey(row.className)) ?? insertClass(db, row.className)
    ids.set(nameKey(row.className), classId)
    written.add(classId)
    const pupilId = matches.get(row)?.id ?? insertPupil(db, classId, row.name)
    movePupil(db, pupilId, classId)
    db.run(
      'UPDATE pupils SET name = ?, source_hash = coalesce(?, source_hash) WHERE id = ?',
      row.name,
      row.sourceHash,
      pupilId,
    )
  }
  return [...written]
}

export const rosterOperations = {
  async previewRoster(
    db: Database,
    file: Uint8Array,
    choices: RosterChoices,
  ): Promise<RosterPreview> {
    return plan(db, await read(file, choices), choices).preview
  },

  /** Writes nothing while there is a problem or an open question. */
  async importRoster(
    db: Database,
    file: Uint8Array,
    choices: RosterChoices,
  ): Promise<RosterPreview> {
    const roster = await read(file, choices)
    return db.transaction(() => {
      const planned = plan(db, roster, choices)
      const { preview } = planned
      if (preview.problem || preview.questions.length > 0) return preview
      return { ...preview, classIds: write(db, planned) }
    })
  },
}
