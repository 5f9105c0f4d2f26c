import { appendLog } from './log-file'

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
