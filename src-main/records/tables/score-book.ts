import type { ScoreBook } from '../../arcade/scores/scores-feature'
import { FIRST_REAL_DAY } from '../backups/backup-names'
import type { Store } from '../worker/operations'
import type { Period } from './scores'

export function scoreBook(store: Store): ScoreBook {
  // A computer whose clock is never set starts on the same day every time.
  const lastOfEarlierRuns =
    Date.now() < Date.parse(FIRST_REAL_DAY) ? store.call('lastTurnId').catch(() => 0) : 0

  async function today(): Promise<Period> {
    const [fromAt, untilAt] = [new Date().setHours(0, 0, 0, 0), new Date().setHours(24, 0, 0, 0)]
    return { fromAt, untilAt, afterId: await lastOfEarlierRuns }
  }

  return {
    tables: async (game, list) => store.call('scoreTables', game, list, await today()),
    honours: async (entry) => store.call('honours', entry, await today()),
    remove: (entry) => store.call('removeScore', entry),
    sign: (entry, name) => store.call('signScore', entry, name),
    clear: (game) => store.call('clearScores', game ?? null),
  }
}
