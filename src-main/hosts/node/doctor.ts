import type { Command } from 'commander'
import type { Patient } from '../../cabinet/doctor/check-board'
import { examine } from '../../cabinet/doctor/examine'
import { realSystem } from '../../cabinet/doctor/system'
import { resolveBoard, resolveWiring } from '../../cabinet/open-cabinet'
import { realClock } from '../../cabinet/real-clock'
import { attachBoard } from '../../cabinet/station/attach-board'
import type { Wiring } from '../../protocol/wiring'
import { openSettingsFile } from '../../records/settings-file'
import { log } from '../log'
import { EXIT_FAILURE, type Settings } from '../settings'

const MARKS = { ok: 'ok     ', note: 'note   ', fault: 'PROBLEM' }

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check ports, permissions, firmware and the data folder')
    .action((_, command: Command) => report(command.optsWithGlobals<Settings>()))
}

async function report({ dataDir, ...flags }: Settings): Promise<void> {
  const settings = openSettingsFile(dataDir, log)
  const board = await resolveBoard({ ...flags, settings })
  const findings = examine({
    board,
    dataDir,
    system: realSystem,
    clock: realClock,
    loadWiring: () => resolveWiring({ ...flags, board, settings }),
    connect,
  })
  let faults = 0
  for await (const { level, topic, text } of findings) {
    console.log(`${MARKS[level]} ${topic}: ${text}`)
    if (level === 'fault') faults++
  }
  console.log(faults === 0 ? '\nNothing is wrong.' : `\nProblems to mend: ${faults}.`)
  if (faults > 0) process.exitCode = EXIT_FAILURE
}

async function connect(board: string, wiring: Wiring): Promise<Patient> {
  // The report says all that the log would.
  const ignore = () => undefined
  const clock = realClock
  const { connection, emulated } = await attachBoard({
    board,
    wiring,
    clock,
    log: ignore,
    onPanel: ignore,
  })
  return {
    connection,
    async close() {
      await connection.close()
      await emulated?.close()
    },
  }
}
