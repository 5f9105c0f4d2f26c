/** How far the installing of our firmware has come. `fraction` runs from 0 to 1 in each stage. */
export interface FlashProgress {
  stage: 'connecting' | 'press-reset' | 'writing' | 'verifying'
  fraction: number
}

/** How long we wait for somebody to press the board's reset button. */
export const PRESS_RESET_MS = 60_000
