import type { Verdict } from '../../../src-main/games/whack-a-mole/contract'

export const whackWords = {
  title: 'Whack-a-Mole',
  tagline: 'How quick are you?',
  steps: [
    'A mole pops up and its LED lights.',
    'Press its button before it ducks.',
    'Look first! A wrong or early press loses the mole.',
  ],
  gentleLastStep: 'Missed? Try again: a wrong press costs nothing.',
  whack: 'Whack, or tap the hole',
  speed: 'Moles',
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast' },
  penalties: 'Penalties',
  hole: (hole: number, up: boolean): string => `Hole ${hole}${up ? ': mole!' : ''}`,
  verdicts: {
    hit: 'Whack!',
    miss: 'Too slow!',
    wrong: 'Wrong button!',
    double: 'One at a time!',
    early: 'Too early!',
  } satisfies Record<Verdict, string>,
  streak: 'In a row',
  /** One for each of STREAK_STEPS. */
  cheers: ['Nice!', 'Super!', 'On fire!', 'Legend!'],
  hurry: 'Hurry!',
  ranks: {
    starter: 'Warming up',
    spotter: 'Mole spotter',
    catcher: 'Mole catcher',
    master: 'Mole master',
  },
  bestStreak: (hits: number): string => `${hits} in a row`,
  hits: 'Hits',
  misses: 'Misses',
  wrongPresses: 'Wrong presses',
  best: 'Best reaction',
  median: 'Median reaction',
  milliseconds: (ms: number | null): string => (ms === null ? '–' : `${Math.round(ms)} ms`),
}
