import { BUTTONS } from '../../protocol/parts'
import type { KioskPlay } from '../game'
import type { WhackDetail, WhackOptions } from './contract'

export const whackKiosk: KioskPlay<WhackOptions, WhackDetail> = {
  options: () => ({}),
  autoplay({ detail: { mole } }, dice) {
    if (!mole) return null
    const button = dice.between(1, 10) === 1 ? dice.pick(BUTTONS) : mole.hole
    return { afterMs: dice.between(380, 760), input: { type: 'press', buttons: [button] } }
  },
}
