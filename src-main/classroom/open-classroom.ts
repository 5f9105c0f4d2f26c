import type { Arcade } from '../arcade/arcade'
import type { Feature } from '../arcade/dispatch/feature'
import { PinFeature } from '../arcade/dispatch/pin-feature'
import { scoresFeature } from '../arcade/scores/scores-feature'
import type { Clock } from '../common/clock'
import { KioskFeature, type KioskFeatureParts } from '../kiosk/kiosk-feature'
import { Transfers } from '../records/export/transfers'
import { scoreBook } from '../records/tables/score-book'
import type { ConsoleStore } from '../records/worker/operations'
import { classesFeature } from './classes/classes-feature'
import { LessonFeature } from './lessons/lesson-feature'
import { PadsFeature } from './pads/pads-feature'
import { reportsFeature } from './reports/reports-feature'

export interface ClassroomParts {
  arcade: Arcade
  store: ConsoleStore
  clock: Clock
  /** Where another feature shares them. */
  transfers?: Transfers
  seed?: number
  /** Any other feature that can change the records under a lesson. */
  others?: Feature[]
  /** What only a host can tell a kiosk. */
  kiosk?: Pick<KioskFeatureParts, 'settings' | 'isForced' | 'heldButtons' | 'quit'>
}

const COUNTED_MS = 90 * 24 * 3600_000

/** The features that stand on the records. */
export function openClassroom(parts: ClassroomParts): Feature[] {
  const { arcade, store, clock, seed, others = [], transfers = new Transfers(clock) } = parts
  const pin = new PinFeature(store, clock)
  const book = scoreBook(store)
  const features: Feature[] = [
    transfers,
    pin,
    classesFeature(store, transfers),
    reportsFeature(store),
    scoresFeature(arcade, book),
  ]
  const lessons = new LessonFeature(arcade, store, seed)
  const pads = new PadsFeature({ arcade, store, clock, lessons })
  const followed = [...others, ...features].map((feature) =>
    pads.following(lessons.following(feature)),
  )
  if (!parts.kiosk) return [lessons, pads, ...followed]
  const playCounts = () => store.call('playCounts', Date.now() - COUNTED_MS)
  const kiosk = new KioskFeature({
    ...parts.kiosk,
    arcade,
    clock,
    store,
    book,
    staff: pin,
    playCounts,
  })
  return [lessons, pads, ...followed, kiosk]
}
