import { access, constants, readdir, readFile, readlink, realpath, stat } from 'node:fs/promises'
import type { ListedPort } from '../serial/find-ports'
import { listSerialPorts } from '../serial/serial-line'

export interface Program {
  pid: number
  name: string
}

/** What the doctor asks of the computer. */
export interface System {
  platform: NodeJS.Platform
  listPorts(): Promise<ListedPort[]>
  /** The running programs. Empty on systems other than Linux. */
  programs(): Promise<Program[]>
  /** The programs that have this port open. Empty on systems other than Linux. */
  holdersOf(path: string): Promise<Program[]>
  /** The group that owns a port which we may not use; null if we may, or if it is not there. */
  groupBarring(path: string): Promise<string | null>
}

export const realSystem: System = {
  platform: process.platform,
  listPorts: listSerialPorts,
  programs,
  holdersOf,
  groupBarring,
}

// Errors are ignored below: only Linux has /proc, a program may end while we look, and other users'
// files cannot be read.

async function programs(): Promise<Program[]> {
  const pids = (await readdir('/proc').catch(() => [])).map(Number).filter(Number.isInteger)
  return Promise.all(
    pids.map(async (pid) => {
      const name = await readFile(`/proc/${pid}/comm`, 'utf8').catch(() => '')
      return { pid, name: name.trim() }
    }),
  )
}

async function holdersOf(path: string): Promise<Program[]> {
  const device = await realpath(path).catch(() => path)
  const holders = []
  for (const program of await programs()) {
    const folder = `/proc/${program.pid}/fd`
    const files = await readdir(folder).catch(() => [])
    const targets = files.map((file) => readlink(`${folder}/${file}`).catch(() => null))
    if ((await Promise.all(targets)).includes(device)) holders.push(program)
  }
  return holders
}

async function groupBarring(path: string): Promise<string | null> {
  const port = await stat(path).catch(() => null)
  const mayUse = await access(path, constants.R_OK | constants.W_OK).then(
    () => true,
    () => false,
  )
  if (!port || mayUse) return null
  const groups = (await readFile('/etc/group', 'utf8').catch(() => '')).split('\n')
  const owner = groups.map((line) => line.split(':')).find(([, , id]) => id === String(port.gid))
  // Never advise joining root's group.
  return owner?.[0] && port.gid !== 0 ? owner[0] : 'dialout'
}
