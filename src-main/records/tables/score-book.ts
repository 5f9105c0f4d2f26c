import type { ScoreBook } from '../../arcade/scores/scores-feature'
import type { Store } from '../worker/operations'

export function scoreBook(store: Store): ScoreBook {
  const todayAt = (): number => new Date().setHours(0, 0, 0, 0)
  return {
    tables: (game, list) => store.call('scoreTables', game, list, todayAt()),
    honours: (entry) => store.call('honours', entry, todayAt()),
    remove: (entry) => store.call('removeScore', entry),
    sign: (entry, name) => store.call('signScore', entry, name),
    clear: (game) => store.call('clearScores', game ?? null),
  }
}
