import type { Arcade } from '../arcade/arcade'
import type { Desk } from '../arcade/dispatch/feature'
import { PinDesk } from '../arcade/dispatch/pin-feature'
import type { SettingsStore } from '../arcade/dispatch/settings'
import { scoresDesk } from '../arcade/scores/scores-feature'
import type { Clock } from '../common/clock'
import { KioskDesk, type KioskDeskParts } from '../kiosk/kiosk-feature'
import { Transfers } from '../records/export/transfers'
import { scoreBook } from '../records/tables/scores'
import type { Store } from '../records/worker/operations'
import { classesDesk } from './classes/classes-feature'
import { LessonDesk } from './lessons/lesson-feature'
import { PadsDesk } from './pads/pads-feature'
import { reportsDesk } from './reports/reports-feature'

export interface TeachingParts {
  arcade: Arcade
  store: Store & SettingsStore
  clock: Clock
  /** Where another desk shares them. */
  transfers?: Transfers
  seed?: number
  /** Any other desk that can change the records under a lesson. */
  others?: Desk[]
  /** What only a host can tell a kiosk. */
  kiosk?: Pick<KioskDeskParts, 'settings' | 'isForced' | 'heldButtons' | 'quit'>
}

const COUNTED_MS = 90 * 24 * 3600_000

/** The desks that stand on the records. */
export function teachingDesks(parts: TeachingParts): Desk[] {
  const { arcade, store, clock, seed, others = [], transfers = new Transfers(clock) } = parts
  const pin = new PinDesk(store, clock)
  const book = scoreBook(store)
  const desks: Desk[] = [
    transfers,
    pin,
    classesDesk(store, transfers),
    reportsDesk(store),
    scoresDesk(arcade, book),
  ]
  const lessons = new LessonDesk(arcade, store, seed)
  const pads = new PadsDesk({ arcade, store, clock, lessons })
  const followed = [...others, ...desks].map((desk) => pads.following(lessons.following(desk)))
  if (!parts.kiosk) return [lessons, pads, ...followed]
  const playCounts = () => store.call('playCounts', Date.now() - COUNTED_MS)
  const kiosk = new KioskDesk({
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
