import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** Standard output is kept for results. */
export function log(line: string): void {
  console.error(line)
}

/** For a running console, which may have nobody to read standard error. */
export function logIn(dataDir: string): (line: string) => void {
  return (line) => {
    log(line)
    appendLog(dataDir, line)
  }
}

/** A reader that has gone, such as `head -1` or a launcher that was killed, is no reason to stop. */
export function ignoreClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
}

export const MAX_LOG_BYTES = 1_000_000
const MAX_LINE_LENGTH = 10_000
const TOKEN = /\b[0-9a-f]{48}\b/g

export const logsIn = (dataDir: string): string => join(dataDir, 'logs')

/** Keeps two files of at most `MAX_LOG_BYTES`. Synchronous, so that last words are not lost. */
export function appendLog(dataDir: string, line: string): void {
  const folder = logsIn(dataDir)
  const file = join(folder, 'arcade.log')
  const text = line.replace(TOKEN, '[token]').slice(0, MAX_LINE_LENGTH)
  const entry = `${new Date().toISOString()} ${text}\n`
  try {
    mkdirSync(folder, { recursive: true })
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
    if (size + Buffer.byteLength(entry) > MAX_LOG_BYTES)
      renameSync(file, join(folder, 'arcade.1.log'))
    appendFileSync(file, entry)
  } catch {
    // A full disk must not stop play, and the line has gone to standard error too.
  }
}
