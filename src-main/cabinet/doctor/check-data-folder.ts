import { existsSync } from 'node:fs'
import { mkdtemp, rmdir, statfs } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { causeOf } from '../../common/errors'
import { findingsOn, type Finding } from './finding'

const MEGABYTE = 1_000_000
const LEAST_FREE_BYTES = 50 * MEGABYTE

const { ok, fault } = findingsOn('Data folder')

/** Leaves all as it was: a folder that is not there yet is judged by the nearest one that is. */
export async function checkDataFolder(dir: string, freeBytesIn = freeBytes): Promise<Finding> {
  let nearest = dir
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest)
  try {
    // Permission bits do not tell of read-only disks, or of Windows's rules. Trying does.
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
