import type { Clock } from '../../common/clock'
import { Alarm } from '../../common/timers'
import type { BoardView } from '../../protocol/parts'
import { problem } from '../../protocol/refusals'
import type { Wiring } from '../../protocol/wiring'
import { partsOf } from '../../protocol/wiring-pins'
import type { Connection } from '../drivers/connection'
import { findingsOn, type Finding } from './finding'

/** Longer than a connection takes to report that a board does not answer. */
const TIMEOUT_MS = 15_000
/** Time for a ready board to find that a part is missing. */
const SETTLE_MS = 500

const firmware = findingsOn('Firmware')
const parts = findingsOn('Parts')

export interface BoardUnderTest {
  connection: Connection
  close(): Promise<void>
}

/** Connects to the board as the console would, reports on its firmware and parts, and closes it. */
export async function checkBoard(
  tested: BoardUnderTest,
  path: string,
  wiring: Wiring,
  clock: Clock,
): Promise<Finding[]> {
  const board = await settled(tested.connection, clock)
  const isStock = tested.connection.driver?.inspect().ourFirmware === false
  await tested.close()
  const install = `To install our firmware, run "breadboard-arcade flash --board=${path}".`

  if (board.status !== 'ready') {
    const { code, message } = board.problem ?? problem('silent', { path })
    const needsFirmware = code === 'silent' || code === 'not-firmata'
    return [findingsOn('Board').fault(needsFirmware ? `${message} ${install}` : message)]
  }
  const runs = `${path} runs ${board.firmware}.`
  return [
    isStock
      ? firmware.note(`${runs} It cannot time presses on the board, or run every part. ${install}`)
      : firmware.ok(runs),
    checkParts(board, wiring),
  ]
}

function checkParts({ wired, problem }: BoardView, wiring: Wiring): Finding {
  const working = `Set up: ${wired.join(', ') || 'nothing'}.`
  const idle = partsOf(wiring).filter((part) => !wired.includes(part))
  const summary = idle.length > 0 ? `${working} Not working: ${idle.join(', ')}.` : working
  if (problem) return parts.fault(`${summary} ${problem.message}`)
  return idle.length > 0 ? parts.note(summary) : parts.ok(summary)
}

function settled(connection: Connection, clock: Clock): Promise<BoardView> {
  return new Promise((resolve) => {
    const alarm = new Alarm(clock)
    const end = () => {
      stopListening()
      resolve(connection.board())
    }
    const look = () => {
      const { status, problem } = connection.board()
      if (status !== 'ready' && !problem) return
      stopListening()
      alarm.set(status === 'ready' ? SETTLE_MS : 0, end)
    }
    const stopListening = connection.listen(look)
    alarm.set(TIMEOUT_MS, end)
    look()
  })
}
