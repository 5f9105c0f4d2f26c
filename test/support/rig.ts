import { openArcade } from '../../src-main/arcade/open-arcade'
import { NO_BOARD } from '../../src-main/arcade/panel/cabinet'
import { playerOf } from './player'
import { VirtualClock } from './virtual-clock'

/** A cabinet that the test works by hand, and that notes what it was told to do. */
export class HandCabinet {
  state = NO_BOARD
  outputs = null
  tones = []
  motors = []
  #listeners = new Set()

  board() {
    return this.state
  }
  show(outputs) {
    this.outputs = outputs
  }
  playTone(tone) {
    this.tones.push(tone)
  }
  runMotor(block, forMs) {
    this.motors.push({ block, forMs })
  }
  listen(listener) {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
  emit(event) {
    for (const listener of this.#listeners) listener(event)
  }
  connect(wired) {
    this.state = { ...NO_BOARD, status: 'ready', wired }
    this.emit({ type: 'board' })
  }
  unplug() {
    this.state = { ...NO_BOARD, status: 'lost' }
    this.emit({ type: 'board' })
  }
}

/** The whole arcade on a virtual clock, worked in the player's words. */
export function rig({
  seed = 1,
  clock = new VirtualClock(),
  cabinet = new HandCabinet(),
  features = () => [],
  extend = (arcade) => ({ features: features(arcade) }),
  ...parts
} = {}) {
  let ids = 0
  const newId = () => `id-${++ids}`
  const { dispatcher, close } = openArcade({ clock, cabinet, seed, newId, ...parts }, extend)
  return Object.assign(playerOf(dispatcher, clock), { cabinet, close })
}

export { solve } from './player'
