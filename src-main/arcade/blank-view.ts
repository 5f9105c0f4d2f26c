import type { View } from '../protocol/view'
import { NO_BOARD } from './cabinet'

/** What a pad's view is laid over: nothing of the console. */
export const BLANK_VIEW: View = {
  apiVersion: 1,
  revision: 0,
  board: NO_BOARD,
  panel: {
    leds: [],
    buttons: [],
    switches: [],
    switchesSettable: false,
    motors: [],
    key: null,
    buzzer: false,
    lcd: ['', ''],
  },
  cues: [],
  game: null,
}
