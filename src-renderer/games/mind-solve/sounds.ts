import type { MindCue } from '../../../src-main/games/mind-solve/contract'
import { tune, type Note } from '../../ui/sound/notes'

export const MIND_SOUNDS: Record<MindCue, Note[]> = {
  right: tune([7, 12], 70),
  // Soft, since the whole class hears it.
  wrong: tune([-8, -12], 130, 'triangle'),
  taken: tune([0], 60, 'sine'),
  bonus: tune([7, 12, 16, 19, 24], 55),
  star: tune([24, 28, 31, 36], 45, 'sine').map((note) => ({
    ...note,
    afterMs: (note.afterMs ?? 0) + 200,
    loudness: 0.5,
  })),
}
