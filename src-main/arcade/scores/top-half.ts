const TOP_PLACES = 3

/**
 * The lowest score that may be shown beside a pupil's name. The class is watching, so only the top
 * half is: the middle place counts as in it, equal scores are treated alike, and 0 is never shown.
 */
export function lowestShown(entries: readonly { score: number }[]): number {
  const best = entries.map(({ score }) => score).sort((a, b) => b - a)
  return Math.max(1, best[Math.ceil(best.length / 2) - 1] ?? 1)
}

/** The best few of the top half, best first. */
export function topScores<Entry extends { score: number }>(entries: readonly Entry[]): Entry[] {
  const lowest = lowestShown(entries)
  return entries
    .filter(({ score }) => score >= lowest)
    .sort((a, b) => b.score - a.score)
    .slice(0, TOP_PLACES)
}
