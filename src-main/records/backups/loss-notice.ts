import { existsSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { problem, type Problem } from '../../protocol/refusals'

/** The message about a recovery. It stays until it is dismissed, since nobody may have been at the screen. */
export class LossNotice {
  readonly #path: string

  constructor(dataDir: string) {
    this.#path = join(dataDir, 'recovered.json')
  }

  async read(): Promise<Problem | null> {
    if (!existsSync(this.#path)) return null
    try {
      const values = JSON.parse(await readFile(this.#path, 'utf8')) as Problem['values']
      return problem('recovered', values)
    } catch {
      return problem('recovered', { of: 'unknown' })
    }
  }

  /** A failure is ignored, so that it cannot stop the recovery: the running console shows the message anyway. */
  async write({ values }: Problem): Promise<void> {
    await writeFile(this.#path, JSON.stringify(values)).catch(() => undefined)
  }

  async remove(): Promise<void> {
    await rm(this.#path, { force: true }).catch(() => undefined)
  }
}
