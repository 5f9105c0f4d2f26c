import type { Game } from '../game'
import { mindOptions, type MindDetail, type MindOptions } from './contract'
import { mindKiosk } from './kiosk'
import { readout } from './readout'
import { record } from './record'
import { deadlineMs, setup, step } from './rules'
import { score, turnLengthMs, type MindState } from './state'
import { view } from './view'

export const mindSolve: Game<MindState, MindOptions, MindDetail> = {
  id: 'mind-solve',
  title: 'MindSolve',
  shortTitle: 'MindSolve',
  defaultPlayers: 2,
  options: mindOptions,
  kiosk: mindKiosk,
  setup,
  step,
  deadlineMs,
  turnLengthMs,
  score,
  record,
  view,
  outputs: (state, scene) => (scene.phase === 'playing' ? { lcd: readout(state, scene) } : {}),
}
