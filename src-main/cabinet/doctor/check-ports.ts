import { listPorts } from '../serial/find-ports'
import { findingsOn, type Finding } from './finding'
import type { System } from './system'

const { ok, note, fault } = findingsOn('Ports')

const PORT_GRABBERS = [
  {
    name: 'brltty',
    text: 'brltty is running. Before version 6.5 it takes the ports of CH340, CP210x and FTDI boards away. Unless you use a braille display, run "sudo apt remove brltty" and plug the board in again.',
  },
  {
    name: 'ModemManager',
    text: 'ModemManager is running. It may hold a newly plugged board for about 10 seconds. Wait that long or, unless you use a modem, run "sudo systemctl disable --now ModemManager".',
  },
]

/** Reports on the ports, and lists those with a board to examine. `board` is the value of --board. */
export async function checkPorts(
  board: string,
  system: System,
): Promise<{ findings: Finding[]; boards: string[] }> {
  if (board === 'none') return { findings: [ok('No board is wanted.')], boards: [] }
  if (board === 'emulated') return { findings: [ok('The board is emulated.')], boards: [board] }
  const running = (await system.programs()).map(({ name }) => name)
  const grabbers = PORT_GRABBERS.filter(({ name }) => running.includes(name))
  const { finding, boards } =
    board === 'auto' ? await search(system) : { finding: ok(`Using ${board}.`), boards: [board] }
  return { findings: [finding, ...grabbers.map(({ text }) => note(text))], boards }
}

async function search(system: System): Promise<{ finding: Finding; boards: string[] }> {
  const { ports, problem } = await listPorts(() => system.listPorts())
  if (problem) {
    const cure = ' Or install udev: "sudo apt install udev".'
    const { cause } = problem.values
    const lacksUdev = typeof cause === 'string' && cause.includes('udevadm')
    return { finding: note(problem.message + (lacksUdev ? cure : '')), boards: [] }
  }
  const found = ports.filter(({ kind }) => kind).map(({ path }) => path)
  const finding =
    found.length > 0
      ? ok(`Found ${found.join(', ')}.`)
      : note(
          'No board is plugged in, and the games play without one. If there is one, try another USB cable (some only charge), or name its port with --board=PATH.',
        )
  return { finding, boards: found }
}

/** A fault if the user lacks permission to open the port, else null. */
export async function checkPermission(path: string, system: System): Promise<Finding | null> {
  const group = system.platform === 'linux' ? await system.groupBarring(path) : null
  if (!group) return null
  return fault(
    `You do not have permission to open ${path}. Run "sudo usermod -aG ${group} $USER", then log out and in again.`,
  )
}

/** Names the programs that have the port open. One that does not lock it can still spoil our messages. */
export async function checkHolders(path: string, system: System): Promise<Finding[]> {
  return (await system.holdersOf(path)).map(({ name, pid }) =>
    note(`${name} (process ${pid}) has ${path} open. Close it, and try again.`),
  )
}
