import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import type { SettingsStore } from '../arcade/settings'

const fileSchema = z.object({ version: z.literal(1), settings: z.record(z.string(), z.unknown()) })

/** The settings as one JSON file. Where it cannot be read or written, they last for this run. */
export function openSettingsFile(dataDir: string, log: (line: string) => void): SettingsStore {
  const path = join(dataDir, 'settings.json')
  let isUnreadable = false
  let lastWrite = Promise.resolve()

  const loaded = read(path).catch((): Record<string, unknown> => {
    isUnreadable = true
    log(`${path} cannot be read, so the defaults are used. A change will set it aside as .old.`)
    return {}
  })

  async function save(settings: Record<string, unknown>): Promise<void> {
    try {
      if (isUnreadable) await rename(path, `${path}.old`)
      isUnreadable = false
      await writeAtomically(path, JSON.stringify({ version: 1, settings }, null, 2))
    } catch (error) {
      log(`Settings last for this run only (${String(error)}). Give a writable --data-dir.`)
    }
  }

  return {
    get: async (key) => (await loaded)[key],
    async set(key, value) {
      const settings = await loaded
      settings[key] = value
      await (lastWrite = lastWrite.then(() => save(settings)))
    },
  }
}

async function read(path: string): Promise<Record<string, unknown>> {
  try {
    return fileSchema.parse(JSON.parse(await readFile(path, 'utf8'))).settings
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {}
    throw error
  }
}

async function writeAtomically(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`
  await mkdir(dirname(path), { recursive: true })
  await writeFile(draft, text, { flush: true })
  await rename(draft, path)
}
