import { DIGITS } from '../../protocol/parts'
import type { KioskPlay } from '../game'
import { itemAt } from '../lists'
import type { MazeDetail, MazeOptions } from './contract'
import { bestRoute } from './ranking'

export const mazeKiosk: KioskPlay<MazeOptions, MazeDetail> = {
  // Nobody is there to be asked to close a switch.
  options: (wiredSwitches) => ({ deal: wiredSwitches?.length === 0 }),
  autoplay({ detail: { paneer, runs }, options, turn }) {
    const block = bestRoute(paneer, options.ends).path[runs[turn]?.path.length ?? 0]
    return { afterMs: 1100, input: { type: 'key', key: itemAt(DIGITS, block ?? 0) } }
  },
}
