import type { MazeCue } from '../../../src-main/games/rat-maze/contract'
import { pitch, type Note } from '../../ui/sound/notes'

export const mazeSounds: Record<MazeCue, Note[]> = {
  step: [0, 55, 110].map((afterMs) => ({
    hz: 900,
    toHz: 600,
    forMs: 40,
    afterMs,
    wave: 'triangle',
  })),
  eat: [
    ...[0, 90, 180].map((afterMs): Note => ({
      hz: 420,
      toHz: 140,
      forMs: 70,
      afterMs,
      wave: 'sawtooth',
    })),
    { hz: pitch(16), toHz: pitch(24), forMs: 200, afterMs: 280, wave: 'sine' },
  ],
  bump: [{ hz: 160, toHz: 60, forMs: 200, wave: 'triangle' }],
}
