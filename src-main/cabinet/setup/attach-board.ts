import { causeOf } from '../../common/errors'
import type { PortList } from '../../protocol/cabinet'
import { problem } from '../../protocol/refusals'
import { Connection } from '../drivers/connection'
import { kindOf, namedPort, usbPorts, type ListedPort, type OpenLine } from '../serial/find-ports'
import { listSerialPorts, openSerialLine } from '../serial/serial-line'
import type { Attach } from './board-slot'

// serialport, johnny-five and the emulator are loaded late, so that the console starts at once.

export const attachBoard: Attach = async ({ board, wiring, clock, log, onPanel }) => {
  if (board === 'emulated') {
    const { openEmulatedBoard } = await import('../emulator/emulated-board')
    const emulated = openEmulatedBoard({ wiring, clock, onPanel })
    const connection = new Connection({ finder: emulated.finder, loadDriver, wiring, clock, log })
    return { connection, emulated }
  }
  const open: OpenLine = (path, listener) => openSerialLine(path, clock, listener)
  const finder = board === 'auto' ? usbPorts(listSerialPorts, open) : namedPort(board, open)
  return { connection: new Connection({ finder, loadDriver, wiring, clock, log }) }
}

/** The likeliest first, and those that are not on USB last. None is opened. */
export async function listPorts(
  list: () => Promise<ListedPort[]> = listSerialPorts,
): Promise<PortList> {
  try {
    const rankOf = (port: ListedPort): number =>
      ['arduino', 'bridge', null].indexOf(kindOf(port)) + Number(!port.vendorId)
    const ports = (await list())
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .map((port) => ({ path: port.path, kind: kindOf(port) }))
    return { ports, problem: null }
  } catch (error) {
    return { ports: [], problem: problem('cannot-search', { cause: causeOf(error) }) }
  }
}

async function loadDriver() {
  return (await import('../drivers/start-driver')).startDriver
}
