import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'

/** A hash of the names and contents of files and folders. Dates would lie after a checkout. */
export function fingerprint(paths) {
  const hash = createHash('sha256')
  const add = (path) => {
    const file = join(ROOT, path)
    const stats = statSync(file, { throwIfNoEntry: false })
    if (stats?.isDirectory()) {
      for (const name of readdirSync(file).sort()) add(`${path}/${name}`)
    } else if (stats?.isFile()) {
      hash.update(`${path}\0${stats.size}\0`).update(readFileSync(file))
    }
  }
  paths.forEach(add)
  return hash.digest('hex')
}

export function readStamp(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined
}
