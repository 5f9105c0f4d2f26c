import type { Arcade } from '../arcade/arcade'
import type { Clock } from '../arcade/clock'
import type { Desk } from '../arcade/desk'
import { KioskDesk, type KioskDeskParts } from '../arcade/kiosk/kiosk-desk'
import { scoresDesk } from '../arcade/scores-desk'
import type { SettingsStore } from '../arcade/settings'
import { LessonDesk } from '../records/lessons/lesson-desk'
import { classesDesk } from '../records/classes/classes-desk'
import type { Store } from '../records/operations'
import { PadsDesk } from '../records/pads/pads-desk'
import { PinDesk } from '../records/pin-desk'
import { reportsDesk } from '../records/reports/reports-desk'
import { scoreBook } from '../records/scores'
import { Transfers } from '../records/transfers'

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
