/** Hits in a row at which the garden cheers a little louder. */
const STREAK_STEPS = [3, 5, 10, 20]

/** From 0, for no streak to speak of, to 4. */
export function heatOf(streak: number): number {
  return STREAK_STEPS.filter((step) => streak >= step).length
}
