/** The first backup follows the first change closely, so that even a short run leaves one. */
const SOON_MS = 2000
const EVERY_MS = 60_000

/** Decides when the automatic backup is made. */
export class BackupTimer {
  readonly #backUp: () => void
  #timer: NodeJS.Timeout | undefined
  #delayMs = SOON_MS
  #isStopped = false

  constructor(backUp: () => void) {
    this.#backUp = backUp
  }

  get isDue(): boolean {
    return this.#timer !== undefined
  }

  plan(): void {
    if (this.#isStopped) return
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#delayMs = EVERY_MS
      this.#backUp()
    }, this.#delayMs).unref()
  }

  planSoon(): void {
    if (this.#delayMs !== SOON_MS) {
      clearTimeout(this.#timer)
      this.#timer = undefined
      this.#delayMs = SOON_MS
    }
    this.plan()
  }

  stop(): void {
    this.#isStopped = true
    clearTimeout(this.#timer)
  }
}
