import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { syncFolder } from '../database/database-file'
import type { Erasure } from './erasing'

const NOTE = /^(class|pupil)-(\d+)$/
const noteOf = ({ kind, id }: Erasure) => `${kind}-${id}`

/**
 * Erasures that were asked for and have not yet reached every copy. They are noted outside the
 * database, which a recovery replaces, and in the names of files, which cannot be half written.
 */
export class OwedErasures {
  readonly #dataDir: string
  readonly #folder: string

  constructor(dataDir: string) {
    this.#dataDir = dataDir
    this.#folder = join(dataDir, 'erasing')
  }

  /** Pupils come first, since erasing their class would take their names with it. */
  async list(): Promise<Erasure[]> {
    const notes = existsSync(this.#folder) ? await readdir(this.#folder) : []
    const erasures: Erasure[] = []
    for (const note of notes.sort().reverse()) {
      const [, kind, id] = NOTE.exec(note) ?? []
      if (!kind) continue
      // What follows the last line break is empty, or a name that was cut short.
      const names = (await readFile(join(this.#folder, note), 'utf8')).split('\n').slice(0, -1)
      erasures.push({ kind: kind as Erasure['kind'], id: Number(id), names })
    }
    return erasures
  }

  async add(erasures: Erasure[]): Promise<void> {
    await mkdir(this.#folder, { recursive: true })
    for (const erasure of erasures) {
      const path = join(this.#folder, noteOf(erasure))
      await writeFile(path, '')
      // The names matter only to a backup that lacks the pupil, so a full disk need not take them.
      const lines = erasure.names?.map((name) => `${name}\n`) ?? []
      await writeFile(path, lines.join('')).catch(() => undefined)
    }
    await syncFolder(this.#folder)
    await syncFolder(this.#dataDir)
  }

  async remove(erasures: Erasure[]): Promise<void> {
    for (const erasure of erasures) await rm(join(this.#folder, noteOf(erasure)), { force: true })
    await syncFolder(this.#folder)
  }
}
