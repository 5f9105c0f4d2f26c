import type { Arcade } from '../arcade/arcade'
import type { Feature, PadAccess } from '../arcade/dispatch/feature'
import type { Records } from '../arcade/match/finished-turn'
import type { Clock } from '../common/clock'
import { Listeners } from '../common/listeners'
import type { Transfers } from '../records/export/transfers'
import type { ConsoleStore } from '../records/worker/operations'
import { classesFeature, type ClassChanges } from './classes/classes-feature'
import { LessonFeature } from './lessons/lesson-feature'
import { padAccess } from './pads/pad-commands'
import { PadsFeature } from './pads/pads-feature'
import { Seating } from './pads/seating'
import { reportsFeature } from './reports/reports-feature'
import type { RosterReader } from './rosters/roster'

export interface ClassroomParts {
  arcade: Arcade
  store: ConsoleStore & Records
  clock: Clock
  transfers: Transfers
  readRoster: RosterReader
  seed?: number
}

/** Everything that a teacher uses: classes, lessons, pads and reports. */
export function openClassroom(parts: ClassroomParts): {
  features: Feature[]
  pads: PadAccess
  isRacing: () => boolean
} {
  const { store, clock, transfers } = parts
  const classChanges: ClassChanges = new Listeners()
  const seating = new Seating(clock)
  const lessons = new LessonFeature({
    ...parts,
    classChanges,
    isRaceOn: (classId) => seating.isRacing && (seating.roll?.id ?? null) !== classId,
  })
  return {
    features: [
      lessons,
      new PadsFeature({ ...parts, seating, lessons, classChanges }),
      classesFeature(store, transfers, classChanges, parts.readRoster),
      reportsFeature(store),
    ],
    pads: padAccess(seating, clock),
    isRacing: () => seating.isRacing,
  }
}
