import { readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { parseBroker, parsePrefix, type BridgeSetting } from './broker'

/** Apart from the records, so that no backup carries the password away. */
const FILE = 'mqtt.json'

const fileSchema = z.object({
  version: z.literal(1),
  url: z.string().refine((url) => parseBroker(url)?.url === url),
  prefix: z.string().refine((prefix) => parsePrefix(prefix) === prefix),
  password: z.string().optional(),
})

/** A file that is missing or damaged counts as no setting. */
export async function loadSetting(dataDir: string): Promise<BridgeSetting | null> {
  try {
    return fileSchema.parse(JSON.parse(await readFile(join(dataDir, FILE), 'utf8')))
  } catch {
    return null
  }
}

export async function saveSetting(dataDir: string, setting: BridgeSetting | null): Promise<void> {
  const path = join(dataDir, FILE)
  if (!setting) return rm(path, { force: true })
  await writeFile(`${path}.new`, JSON.stringify({ version: 1, ...setting }), { mode: 0o600 })
  await rename(`${path}.new`, path)
}
