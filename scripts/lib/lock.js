import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { say } from './run.js'

const RETRY_MS = 200
/** After a power cut the owner's process id may belong to something else. */
const LONGEST_HOLD_MS = 20 * 60_000
/** A lock is empty between its creation and the writing of its owner. */
const LONGEST_EMPTY_MS = 5000

/** Lets one process at a time do the work. A lock whose owner has died is taken over. */
export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true })
  for (let tries = 0; !take(file); tries++) {
    if (isAbandoned(file)) clear(file)
    else if (tries === 0) say(`Waiting for another set-up to finish (it holds ${file})...`)
    await sleep(RETRY_MS)
  }
  try {
    return await work()
  } finally {
    rmSync(file, { force: true })
  }
}

function take(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' })
    return true
  } catch (error) {
    if (error.code === 'EEXIST') return false
    throw error
  }
}

/** Under a lock of its own, or a second waiter could remove the first one's fresh lock. */
function clear(file) {
  const guard = `${file}.clearing`
  if (take(guard)) {
    if (isAbandoned(file)) rmSync(file, { force: true })
    rmSync(guard, { force: true })
  } else if (isAbandoned(guard)) {
    rmSync(guard, { force: true })
  }
}

function isAbandoned(file) {
  try {
    const owner = Number(readFileSync(file, 'utf8'))
    const ageMs = Date.now() - statSync(file).mtimeMs
    if (!owner) return ageMs > LONGEST_EMPTY_MS
    process.kill(owner, 0)
    return ageMs > LONGEST_HOLD_MS
  } catch (error) {
    return error.code === 'ESRCH'
  }
}
