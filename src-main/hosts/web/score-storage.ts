import { createStore, get, update, type UseStore } from 'idb-keyval'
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

const KEY = 'all'
/** Some browsers never answer a request to open a database. */
const TIMEOUT_MS = 2000

/** Each change is one transaction, so two tabs lose nothing. If storage fails, memory takes over. */
export function browserStorage(name: string): ScoreStorage {
  let scores: KeptScore[] = []
  let store: UseStore | null = createStore(name, 'scores')
  return async (change) => {
    if (store) {
      try {
        const timeout = new Promise<never>((_, reject) => setTimeout(reject, TIMEOUT_MS))
        return (scores = await Promise.race([transact(store, change), timeout]))
      } catch {
        store = null
      }
    }
    return (scores = change?.(scores) ?? scores)
  }
}

async function transact(
  store: UseStore,
  change: Parameters<ScoreStorage>[0],
): Promise<KeptScore[]> {
  if (!change) return (await get<KeptScore[]>(KEY, store)) ?? []
  let changed: KeptScore[] = []
  await update<KeptScore[]>(KEY, (before = []) => (changed = change(before)), store)
  return changed
}
