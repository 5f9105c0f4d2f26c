import { existsSync } from 'node:fs'
import { mkdtemp, rmdir, statfs } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { causeOf } from '../../common/errors'
import { findingsOn, type Finding } from './finding'

const MEGABYTE = 1_000_000
const LEAST_FREE_BYTES = 50 * MEGABYTE

const { ok, fault } = findingsOn('Data folder')

/** Checks that the folder is writable and has room. If it does not exist yet, its parent is checked. */
export async function checkDataFolder(dir: string, freeBytesIn = freeBytes): Promise<Finding> {
  let nearest = dir
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest)
  try {
    // A real write is tried, because permission bits miss read-only disks and Windows's access
    // rules.
    await rmdir(await mkdtemp(join(nearest, '.doctor-')))
  } catch (error) {
    return fault(
      `${dir} cannot be written to (${causeOf(error)}). Make it a folder of your own, or choose another with --data-dir=DIR.`,
    )
  }
  const bytes = await freeBytesIn(nearest)
  const free = `${Math.floor(bytes / MEGABYTE).toLocaleString('en')} MB free`
  if (bytes < LEAST_FREE_BYTES) {
    return fault(`${dir} has only ${free}. Make room, or choose another with --data-dir=DIR.`)
  }
  return ok(`${dir} ${nearest === dir ? 'is writable' : 'will be made when needed'}, with ${free}.`)
}

async function freeBytes(dir: string): Promise<number> {
  const { bavail, bsize } = await statfs(dir)
  return bavail * bsize
}
