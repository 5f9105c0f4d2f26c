import type { Clock } from '../../common/clock'
import { causeOf } from '../../common/errors'
import type { FlashProgress, FlashView } from '../../protocol/cabinet'
import { problem, type Problem } from '../../protocol/refusals'
import type { BoardModel } from '../../protocol/wiring'

export type Flash = (options: {
  path: string
  model?: BoardModel
  clock: Clock
  signal: AbortSignal
  onProgress: (progress: FlashProgress) => void
}) => Promise<{ model: BoardModel } | Problem>

export interface InstallerParts {
  flash: Flash
  clock: Clock
  /** Resolves once the port is free. */
  release: () => Promise<void>
  reconnect: () => void
  onChange: () => void
}

/** Installs our firmware in the background, borrowing the port meanwhile. */
export class Installer {
  readonly #parts: InstallerParts
  #view: FlashView | null = null
  #job: { cancel: AbortController; over: Promise<void> } | null = null

  constructor(parts: InstallerParts) {
    this.#parts = parts
  }

  get view(): FlashView | null {
    return this.#view
  }

  get isBusy(): boolean {
    return this.#job !== null
  }

  start(port: string, model: BoardModel | undefined): void {
    const cancel = new AbortController()
    this.#job = { cancel, over: this.#install(port, model, cancel.signal) }
  }

  /** Stops the installation, which is then shown as failed. If none is running, clears the last result. */
  async cancel(): Promise<void> {
    if (!this.#job) {
      this.#show(null)
      return
    }
    this.#job.cancel.abort()
    await this.#job.over
  }

  async #install(port: string, model: BoardModel | undefined, signal: AbortSignal): Promise<void> {
    const { flash, clock, release, reconnect } = this.#parts
    // Rounded to whole percents, so that the view does not change for every page that is written.
    const onProgress = ({ stage, fraction }: FlashProgress): void =>
      this.#show({ port, stage, fraction: Math.round(fraction * 100) / 100 })
    onProgress({ stage: 'connecting', fraction: 0 })
    await release()
    const end = await flash({ path: port, model, clock, signal, onProgress }).catch(
      (error: unknown) => problem('internal', { cause: causeOf(error) }),
    )
    this.#job = null
    this.#show(
      'code' in end
        ? { port, stage: 'failed', problem: end }
        : { port, stage: 'done', model: end.model },
    )
    reconnect()
  }

  #show(view: FlashView | null): void {
    this.#view = view
    this.#parts.onChange()
  }
}
