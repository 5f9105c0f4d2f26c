import type { InputSource } from '../../protocol/play'

export interface KeptScore {
  entry: string
  game: string
  /** The table's settings as JSON, with sorted keys. */
  settings: string
  input: InputSource
  player: string
  isNamed?: boolean
  score: number
  tieBreak: number
  finishedAt: number
}

/** Applies a change, if given one, and gives the scores, oldest first. Never rejects. */
export type ScoreStorage = (change?: (scores: KeptScore[]) => KeptScore[]) => Promise<KeptScore[]>

const VERSION = 1
const STORE = 'scores'
const PATIENCE_MS = 2000

/** Each change is one transaction, so two tabs lose nothing. If storage fails, memory takes over. */
export function browserStorage(name: string): ScoreStorage {
  let scores: KeptScore[] = []
  let isStored = true
  return async (change) => {
    if (isStored) {
      try {
        return (scores = await transact(name, change))
      } catch {
        isStored = false
      }
    }
    return (scores = change?.(scores) ?? scores)
  }
}

function transact(name: string, change: Parameters<ScoreStorage>[0]): Promise<KeptScore[]> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('The browser keeps no scores.'))
    setTimeout(fail, PATIENCE_MS)
    const opening = indexedDB.open(name, VERSION)
    opening.onerror = fail
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE)
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, change ? 'readwrite' : 'readonly')
      const store = transaction.objectStore(STORE)
      const reading = store.get('all')
      transaction.onabort = fail
      reading.onsuccess = () => {
        const before = (reading.result ?? []) as KeptScore[]
        const after = change?.(before) ?? before
        if (change) store.put(after, 'all')
        transaction.oncomplete = () => resolve(after)
      }
      // Waits for the transaction.
      opening.result.close()
    }
  })
}
