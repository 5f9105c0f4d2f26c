import { limitedReader } from '../../classroom/rosters/limited-reader'
import workerPath from '../../classroom/rosters/worker?modulePath'

export const readRoster = limitedReader(workerPath)
