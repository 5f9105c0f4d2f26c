import type { WhackCue, WhackDetail } from '../../../src-main/games/whack-a-mole/contract'
import type { MatchView } from '../../../src-main/protocol/play'
import { pitch, type Note } from '../../ui/sound/notes'

/** A streak climbs a pentatonic scale. */
const STREAK = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]
const THUD: Note = { hz: 190, toHz: 55, forMs: 130, wave: 'sine' }
const BUZZ: Note[] = [{ hz: 150, toHz: 110, forMs: 300, wave: 'sawtooth' }]

export const whackSounds = ({ detail }: MatchView<WhackDetail>): Record<WhackCue, Note[]> => ({
  // The lab times the eye, and the ear is quicker.
  mole: detail.trial ? [] : [{ hz: 260, toHz: 780, forMs: 90, wave: 'sine', loudness: 0.6 }],
  hit: [THUD, { hz: pitch(STREAK[detail.streak - 1] ?? 24), forMs: 220, afterMs: 25 }],
  miss: [{ hz: 520, toHz: 180, forMs: 220, wave: 'triangle', loudness: 0.7 }],
  wrong: BUZZ,
  double: BUZZ,
  'false-start': BUZZ,
  early: [0, 110].map((afterMs) => ({ hz: 233, forMs: 100, afterMs })),
})
