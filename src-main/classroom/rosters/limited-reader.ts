import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import pLimit from 'p-limit'
import { refusal } from '../../protocol/refusals'
import { NO_ROSTER, type Roster, type RosterReader } from './roster'

export const READING_LIMITS = { seconds: 20, megabytes: 384 }

/** Reads one file at a time, each in a worker that is ended when it passes a limit. */
export function limitedReader(workerPath: string | URL, limits = READING_LIMITS): RosterReader {
  const queue = pLimit(1)

  async function read(...workerData: Parameters<RosterReader>): Promise<Roster> {
    const resourceLimits = { maxOldGenerationSizeMb: limits.megabytes }
    const worker = new Worker(workerPath, { workerData, resourceLimits })
    try {
      const signal = AbortSignal.timeout(limits.seconds * 1000)
      return (await once(worker, 'message', { signal }))[0] as Roster
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code !== 'ABORT_ERR' && code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error
      return { ...NO_ROSTER, problem: refusal('too-large', { of: 'reading' }) }
    } finally {
      void worker.terminate()
    }
  }

  return (file, choices) => queue(read, file, choices)
}
