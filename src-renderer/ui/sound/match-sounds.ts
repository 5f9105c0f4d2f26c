import type { MatchCue } from '../../../src-main/protocol/play'
import { pitch, tune, type Note } from './notes'

export const MATCH_SOUNDS: Record<MatchCue, Note[]> = {
  count: [{ hz: pitch(0), forMs: 220 }],
  go: [
    { hz: pitch(12), forMs: 450 },
    { hz: pitch(7), forMs: 450, wave: 'triangle' },
  ],
  hurry: [
    { hz: pitch(14), forMs: 70, wave: 'triangle' },
    { hz: pitch(9), forMs: 70, afterMs: 140, wave: 'triangle' },
  ],
  'turn-over': tune([12, 7, 4, 7], 110, 'triangle'),
  win: [...tune([0, 4, 7, 12, 7, 12, 16], 115), ...tune([-12, -5, -12, 0], 230, 'triangle')],
  draw: tune([4, 7, 4, 7], 140, 'triangle'),
}

/** For a button on the screen, and for trying the volume. */
export const CLICK: Note[] = [{ hz: pitch(7), toHz: pitch(12), forMs: 70, wave: 'sine' }]
