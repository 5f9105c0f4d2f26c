import type { Verdict } from '../../../src-main/games/whack-a-mole/contract'

export type Outfit = 'tuft' | 'miner' | 'bow' | 'party' | 'specs' | 'crown'

/** The crown is kept for the summary of a very good turn. */
const IN_PLAY: Outfit[] = ['miner', 'tuft', 'bow', 'specs', 'party']

export function outfitOf(serial: number): Outfit {
  return IN_PLAY[serial % IN_PLAY.length] ?? 'tuft'
}

/** The numbers of hits in a row at which the streak effects step up. */
const STREAK_STEPS = [3, 5, 10, 20]

/** How many of those steps a streak has reached, from 0 to 4. The art calls this its `heat`. */
export function heatOf(streak: number): number {
  return STREAK_STEPS.filter((step) => streak >= step).length
}

const EARLY = { colour: 'var(--yellow)', outline: 'M0-44l46 80h-92z', mark: 'M-10-6h20l-20 31h20z' }

/** Each verdict has an outline and a mark of its own, as SVG paths round the origin. */
export const SIGNS: Record<Verdict, { colour: string; outline: string; mark: string }> = {
  hit: {
    colour: 'var(--good)',
    outline:
      'M0-44l11 17 20-4-4 20 17 11-17 11 4 20-20-4L0 44l-11-17-20 4 4-20-17-11 17-11-4-20 20 4z',
    mark: 'M-14 1l9 10 19-21',
  },
  miss: {
    colour: 'var(--mist)',
    outline: 'M-30 28c-24-2-24-34-4-37-2-28 32-34 42-16 20-10 36 8 28 22 16 8 12 31-8 31z',
    mark: 'M-22-8h18l-18 22h18M8-2h12L8 14h12',
  },
  wrong: {
    colour: 'var(--bad)',
    outline: 'M-16-39h32l23 23v32L16 39h-32l-23-23v-32z',
    mark: 'M-15-15l30 30m0-30-30 30',
  },
  double: {
    colour: 'var(--violet)',
    outline: 'M0-18a28 28 0 1 1 0 36 28 28 0 1 1 0-36z',
    mark: 'M-23-14V2m0 12v.1M23-14V2m0 12v.1',
  },
  early: EARLY,
  'false-start': EARLY,
}
