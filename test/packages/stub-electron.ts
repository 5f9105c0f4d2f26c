import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import config from '../../electron-builder.config.js'
import { ROOT } from '../support/serve'
import { exec } from './installed'

/** In place of Electron: it prints its process id, then each argument. */
const STUB = '#!/bin/sh\nprintf "%s\\n" $$ "$@"\n'

/** Packs with the real configuration around a stub, which has no fuses. Gives the app's folder. */
export async function pack(scratch: string, args: string[], { changes = {}, env = {} } = {}) {
  const folder = mkdtempSync(join(scratch, 'pack-'))
  const electronDist = join(folder, 'electron')
  mkdirSync(electronDist)
  for (const name of ['electron', 'electron.exe']) {
    writeFileSync(join(electronDist, name), STUB, { mode: 0o755 })
  }
  const output = join(folder, 'output')
  const directories = { ...config.directories, output }
  const all = JSON.stringify({ electronDist, electronFuses: null, directories, ...changes })
  const file = join(folder, 'stub.config.mjs')
  const real = JSON.stringify(join(ROOT, 'electron-builder.config.js'))
  writeFileSync(file, `import real from ${real}\nexport default { ...real, ...${all} }`)
  await exec(
    join(ROOT, 'node_modules/.bin/electron-builder'),
    [`--config=${file}`, '--publish=never', ...args],
    { cwd: ROOT, env: { ...process.env, ...env } },
  )
  const app = readdirSync(output).find((name) => name.endsWith('-unpacked'))
  return join(output, app)
}
