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
