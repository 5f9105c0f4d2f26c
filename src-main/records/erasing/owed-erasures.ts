import { existsSync } from 'node:fs'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { syncFolder } from '../database/database-file'
import type { Erasure } from './erasing'

const NOTE = /^(class|pupil)-(\d+)$/
const noteOf = ({ kind, id }: Erasure) => `${kind}-${id}`

/**
 * Erasures that were asked for and have not yet reached every copy. They are noted outside the
 * database, which a recovery replaces, and as empty files, which cannot be half written.
 */
export class OwedErasures {
  readonly #dataDir: string
  readonly #folder: string

  constructor(dataDir: string) {
    this.#dataDir = dataDir
    this.#folder = join(dataDir, 'erasing')
  }

  async list(): Promise<Erasure[]> {
    const names = existsSync(this.#folder) ? await readdir(this.#folder) : []
    return names.flatMap((name) => {
      const [, kind, id] = NOTE.exec(name) ?? []
      return kind ? [{ kind: kind as Erasure['kind'], id: Number(id) }] : []
    })
  }

  async add(erasures: Erasure[]): Promise<void> {
    await mkdir(this.#folder, { recursive: true })
    for (const erasure of erasures) await writeFile(join(this.#folder, noteOf(erasure)), '')
    await syncFolder(this.#folder)
    await syncFolder(this.#dataDir)
  }

  async remove(erasures: Erasure[]): Promise<void> {
    for (const erasure of erasures) await rm(join(this.#folder, noteOf(erasure)), { force: true })
    await syncFolder(this.#folder)
  }
}
