import type { BoardModel, Wiring } from '../../protocol/wiring'
import { IMAGES } from '../flashing/images'
import { wiringFaults } from '../wiring/wiring-faults'
import { buildCircuit, type Circuit } from './circuit'
import { MODELS } from './models'

/** The board that a wiring names; else an Uno, unless it needs a Mega. */
export function boardFor(wiring: Wiring): BoardModel {
  return wiring.board ?? (wiringFaults(wiring, 'uno').length === 0 ? 'uno' : 'mega')
}

/** A wiring's parts on a board with our firmware. */
export function buildOurCircuit(wiring: Wiring): Circuit {
  const board = boardFor(wiring)
  return buildCircuit(MODELS[board], IMAGES[board], wiring)
}
