import { parentPort, workerData } from 'node:worker_threads'
import { readRoster } from './read-roster'
import type { RosterReader } from './roster'

void readRoster(...(workerData as Parameters<RosterReader>)).then((roster) =>
  parentPort?.postMessage(roster),
)
