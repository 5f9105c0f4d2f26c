import { BUTTONS, type Button } from '../../protocol/parts'
import type { WhackOptions } from './contract'

export const LIVES = 3
/** Nobody reacts to a light this quickly, so such a press was a guess. */
export const EARLY_MS = 100
const SHRINK_PER_HIT = 0.97
/** Still longer than a guess, and shorter than anyone can keep up with. */
const SHORTEST_WINDOW_MS = 150
const ONE_LIGHT_WINDOW_MS = 2000

export interface Progress {
  hits: number
  /** Moles missed or lost to a bad press. */
  lost: number
}

/** What tells one way of playing from another. */
export interface Mode {
  holes: readonly Button[]
  gapMs: [min: number, max: number]
  /** There is no countdown without a clock, so the first mole waits this much longer. */
  leadInMs: number
  windowMs(options: WhackOptions, progress: Progress): number
  /** Where the clock does not end the turn. */
  isOver?(options: WhackOptions, progress: Progress): boolean
}

/** Simple reaction time: one light, and nothing to choose. */
const ONE_LIGHT: Mode = {
  holes: [2],
  gapMs: [1000, 4000],
  leadInMs: 0,
  windowMs: () => ONE_LIGHT_WINDOW_MS,
}

export const MODES: Record<WhackOptions['mode'], Mode> = {
  timed: { holes: BUTTONS, gapMs: [150, 250], leadInMs: 0, windowMs: ({ windowMs }) => windowMs },
  survival: {
    holes: BUTTONS,
    gapMs: [150, 250],
    leadInMs: 1500,
    windowMs: ({ windowMs }, { hits }) =>
      Math.max(SHORTEST_WINDOW_MS, Math.round(windowMs * SHRINK_PER_HIT ** hits)),
    isOver: (_, { lost }) => lost >= LIVES,
  },
  // A missed trial is made again.
  lab: { ...ONE_LIGHT, isOver: ({ trials }, { hits, lost }) => hits >= trials || lost >= LIVES },
  duel: ONE_LIGHT,
}
