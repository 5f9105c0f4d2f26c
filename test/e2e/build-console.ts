import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { fingerprint, readStamp } from '../../scripts/lib/stamps.js'
import { ROOT } from '../support/serve'

const OUT = join(ROOT, '.cache/test-console')
const STAMP = join(OUT, '.built-from')
const CONFIG = 'test/e2e/electron.vite.config.ts'
const INPUTS = [
  'src-main',
  'firmware',
  'electron.vite.config.ts',
  'package-lock.json',
  CONFIG,
  'test/e2e/console-entry.ts',
  'test/support/store.ts',
]

export const importConsole = (): Promise<typeof import('./console-entry')> =>
  import(pathToFileURL(join(OUT, 'main/console.js')).href)

/** Playwright's global set-up. Its loader cannot import the console's workers or firmware images. */
export default async function buildConsole() {
  const sources = fingerprint(INPUTS)
  if (readStamp(STAMP) === sources) return
  rmSync(OUT, { recursive: true, force: true })
  const { build } = await import('electron-vite')
  await build({
    configFile: join(ROOT, CONFIG),
    build: { outDir: OUT },
    logLevel: 'warn',
    ignoreConfigWarning: true,
  })
  writeFileSync(STAMP, sources)
}
