export type Outfit = 'tuft' | 'miner' | 'bow' | 'party' | 'specs' | 'crown'

/** The crown is kept for the summary of a very good turn. */
const IN_PLAY: Outfit[] = ['miner', 'tuft', 'bow', 'specs', 'party']

export function outfitOf(serial: number): Outfit {
  return IN_PLAY[serial % IN_PLAY.length] ?? 'tuft'
}
