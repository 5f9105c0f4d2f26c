/** The one file that may skip in CI, where Electron's binary is not downloaded. */
const REAL_ELECTRON = /test[\\/]e2e[\\/]electron\.spec\.ts$/

export interface Skip {
  file: string
  name: string
  reason?: string
}

/** Prints why tests were skipped, and says whether the run may pass all the same. */
export function reportSkips(skips: Skip[]): boolean {
  const reasons = skips.map(({ reason }) => reason || 'no reason was given')
  for (const reason of new Set(reasons)) {
    console.log(`  Skipped ${reasons.filter((each) => each === reason).length}: ${reason}`)
  }
  if (!process.env.ARCADE_NO_SKIPS) return true
  const forbidden = skips.filter(({ file }) => !REAL_ELECTRON.test(file))
  for (const { file, name } of forbidden) {
    console.error(`Not allowed to skip under ARCADE_NO_SKIPS: ${file}: ${name}`)
  }
  return forbidden.length === 0
}
