import { createHmac, randomUUID } from 'node:crypto'
import { groupBy } from '../../common/lists'
import type { RosterChoices, RosterPreview } from '../../protocol/classes'
import type { Database } from '../../records/database/database'
import { settingOperations } from '../../records/tables/settings'
import { SHOWN_NAME } from '../../records/tables/shown-name'
import {
  classOperations,
  insertClass,
  insertPupil,
  movePupil,
  nameKey,
} from '../classes/operations'
import { matchPupils, type Known, type Listed } from './match-pupils'
import type { Roster } from './roster'

/** School ids are easy to guess, so a plain hash could be looked up, or followed to another laptop. */
const SALT_SETTING = 'rosterSalt'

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
  const known = knownPupils(db)
  const { matches, questions } = matchPupils(listed, known, answers)
  const preview: RosterPreview = {
    ...roster,
    ...compare(listed, known, matches),
    questions,
    classIds: [],
  }
  return { salt, listed, matches, preview }
}

function knownPupils(db: Database): Known[] {
  // `pupils.*`, since a dry run reads a database that may not have been upgraded to have listed_name.
  const rows = db.all<Known & { listed_name?: string | null }>(
    `SELECT pupils.*, ${SHOWN_NAME} AS shownName, classes.name AS className, source_hash AS sourceHash,
       (SELECT count(*) FROM turns WHERE pupil_id = pupils.id) AS turns
     FROM pupils JOIN classes ON classes.id = class_id ORDER BY position`,
  )
  return rows.map((row) => ({ ...row, listedName: row.listed_name ?? row.name }))
}

/** The teacher's name for a pupil, now or earlier, wins over the list's. */
function nameFor(row: Listed, pupil: Known | undefined): string {
  return row.editedName ?? (pupil && pupil.name !== pupil.listedName ? pupil.name : row.name)
}

function compare(
  listed: Listed[],
  known: Known[],
  matches: Map<Listed, Known>,
): Pick<RosterPreview, 'pupils' | 'missing'> {
  const classes = new Set(listed.map(({ className }) => nameKey(className)))
  const matched = new Set(matches.values())
  const missing = known.filter(
    (pupil) => !matched.has(pupil) && classes.has(nameKey(pupil.className)),
  )
  const named = listed.map((row) => ({
    row,
    name: nameFor(row, matches.get(row)),
    className: row.className,
  }))
  const keyOf = ({ name, className }: { name: string; className: string }) =>
    nameKey(`${className}\0${name}`)
  const namesakes = groupBy([...named, ...missing], keyOf)

  const pupils = named.map(({ row, name, className }) => {
    const pupil = matches.get(row)
    const isSame =
      !pupil || (pupil.name === name && nameKey(pupil.className) === nameKey(className))
    const was = isSame ? null : { name: pupil.name, className: pupil.className }
    const hasNamesake = namesakes.get(keyOf({ name, className }))?.length !== 1
    return { key: row.key, row: row.row, name, className, isNew: !pupil, was, hasNamesake }
  })
  return { pupils, missing: missing.map(({ shownName: name, className }) => ({ name, className })) }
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
      'UPDATE pupils SET name = ?, listed_name = ?, source_hash = coalesce(?, source_hash) WHERE id = ?',
      nameFor(row, matches.get(row)),
      row.name,
      row.sourceHash,
      pupilId,
    )
  }
  return [...written]
}

export const rosterOperations = {
  previewRoster(db: Database, roster: Roster, choices: RosterChoices): RosterPreview {
    return plan(db, roster, choices).preview
  },

  /** Writes nothing while there is a problem, a doubt or an open question. */
  importRoster(db: Database, roster: Roster, choices: RosterChoices): RosterPreview {
    return db.transaction(() => {
      const planned = plan(db, roster, choices)
      const { preview } = planned
      if (preview.problem || preview.doubts.length + preview.questions.length > 0) return preview
      return { ...preview, classIds: write(db, planned) }
    })
  },
}
