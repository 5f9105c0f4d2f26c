import { type Cabinet, NO_BOARD, noCabinet } from '../arcade/cabinet'
import type { Clock } from '../arcade/clock'
import type { BoardView } from '../protocol/view'
import { Connection } from './connection'
import { namedPort, type OpenLine, usbPorts } from './find-ports'
import { problems } from './problems'
import { openSerialLine } from './serial-line'
import { builtInWiring } from './wiring'

export interface CabinetOptions {
  /** `auto`, `none`, `emulated` or the path of a serial port. */
  board: string
  wiring: string | undefined
  clock: Clock
  log: (line: string) => void
}

export type OpenCabinet = Cabinet & { close(): Promise<void> }

/** Returns at once, and connects in the background. Throws WiringError for an unknown wiring. */
export function openCabinet({
  board,
  wiring: wiringName,
  clock,
  log,
}: CabinetOptions): OpenCabinet {
  const wiring = builtInWiring(wiringName)
  if (board === 'none') return withoutBoard(NO_BOARD)
  if (board === 'emulated') {
    const problem = problems.noEmulator()
    log(problem.message)
    return withoutBoard({ ...NO_BOARD, problem })
  }
  const open: OpenLine = (path, listener) => openSerialLine(path, clock, listener)
  const finder = board === 'auto' ? usbPorts(listSerialPorts, open) : namedPort(board, open)
  return new Connection({ finder, loadDriver, wiring, clock, log })
}

function withoutBoard(view: BoardView): OpenCabinet {
  return { ...noCabinet, board: () => view, close: () => Promise.resolve() }
}

// serialport and johnny-five are loaded late, so that the console starts without waiting for them.

async function listSerialPorts() {
  return (await import('serialport')).SerialPort.list()
}

async function loadDriver() {
  return (await import('./start-driver')).startDriver
}
