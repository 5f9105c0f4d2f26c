import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished } from 'vitest'
import { freePortPath } from '../../support/pty'

const BOOT = `import('vite').then((vite) => vite.runnerImport(process.argv[1]))`

/**
 * An emulated cabinet on a pseudo-terminal, with a player who hits nine moles in ten. It is a
 * process of its own, so that its CPU time is not the host's. The figures are in true time.
 */
export async function startPlayedBoard({ hex, wiring, clockError }) {
  const path = freePortPath()
  const entry = fileURLToPath(new URL('played-board-process.ts', import.meta.url))
  const child = spawn(process.execPath, ['-e', BOOT, entry], { stdio: ['ignore', 1, 2, 'ipc'] })
  onTestFinished(() => child.disconnect())
  await once(child, 'message')
  const board = { path, reactionsMs: [], windowsMs: [], contactsEpochMs: [] }
  child.on('message', ({ list, ms }) => board[list].push(ms))
  child.send({ path, hex, wiring, clockError })
  await expect.poll(() => existsSync(path)).toBe(true)
  return board
}
