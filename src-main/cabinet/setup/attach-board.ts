import { Connection } from '../drivers/connection'
import { namedPort, usbPorts, type OpenLine } from '../serial/find-ports'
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

async function loadDriver() {
  return (await import('../drivers/start-driver')).startDriver
}
