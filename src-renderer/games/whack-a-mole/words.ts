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
    'false-start': 'False start!',
  } satisfies Record<Verdict, string>,
  mode: 'Game',
  modes: { timed: 'Classic', survival: 'Survival', lab: 'Reaction lab' },
  survival: {
    lastStep: 'Each hit makes the moles quicker. Lose three and you are out.',
    lives: 'Lives',
    window: (ms: number): string => `Moles stay up for ${ms} ms`,
  },
  lab: {
    watchMole: 'Wait for the mole: 1 to 4 seconds.',
    watchLed: 'Watch the middle LED, not the screen.',
    press: 'Press any button as soon as you see it.',
    trials: 'Trials',
    figure: 'Median ms',
    result: (name: string, ms: number | null): string =>
      ms === null ? `${name} timed no reactions` : `${name} reacts in ${Math.round(ms)} ms`,
    fileName: (name: string): string => `Reactions of ${name}.csv`,
    precision: {
      board: 'The cabinet times its buttons to about 0.1 ms. Keys and taps add tens of ms.',
      arrival: 'This board’s buttons may read up to about 20 ms long. Keys and taps add more.',
      screen:
        'A screen and keyboard add their own delay, often tens of ms: compare on one machine only.',
    },
    trial: (trial: number, trials: number): string => `Trial ${trial} of ${trials}`,
    wait: 'Wait for it…',
    histogram: (fromMs: number, barMs: number, counts: number[]): string =>
      `Reactions in steps of ${barMs} ms from ${fromMs} ms: ${counts.join(', ')}`,
    median: (ms: number): string => `Median ${ms} ms.`,
    spread: (fromMs: number, toMs: number): string => `Middle half ${fromMs} to ${toMs} ms.`,
    slips: (falseStarts: number, misses: number): string =>
      `False starts: ${falseStarts}.${misses > 0 ? ` Missed: ${misses}.` : ''}`,
    csv: 'CSV',
    none: 'No reactions were timed.',
  },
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
