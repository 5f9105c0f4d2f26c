import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'

/** A path at which there is no port yet. */
export function freePortPath() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-port-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, 'tty')
}

/** Makes `path` a symlink to a pseudo-terminal, and returns its far end. Gone when the test ends. */
export async function openPty(path, onData = (bytes) => void bytes) {
  const socat = spawn('socat', [`PTY,link=${path},raw,echo=0`, 'STDIO'])
  await once(socat, 'spawn')
  const exited = once(socat, 'exit')
  socat.stdout.on('data', onData)
  // A write may be on its way when the plug is pulled.
  socat.stdin.on('error', () => undefined)
  const unplug = async () => {
    socat.kill()
    await exited
  }
  onTestFinished(unplug)
  await expect.poll(() => existsSync(path)).toBe(true)
  return { write: (bytes) => socat.stdin.write(bytes), unplug }
}
