import type { RecordsPlace } from '../../../records/worker/thread'
import workerPath from './worker?modulePath'

export function recordsIn(dataDir: string): RecordsPlace {
  return { dataDir, workerPath }
}
