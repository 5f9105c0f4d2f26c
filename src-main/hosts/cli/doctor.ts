import type { Command } from 'commander'
import type { SettingsStore } from '../../arcade/dispatch/settings'
import { examine } from '../../cabinet/doctor/examine'
import { realSystem } from '../../cabinet/doctor/system'
import { resolveBoard, resolveWiring } from '../../cabinet/open-cabinet'
import { attachBoard, type Attached } from '../../cabinet/setup/board-slot'
import { realClock } from '../../common/real-clock'
import type { Wiring } from '../../protocol/wiring'
import { checkRecords, readStore } from '../../records/open-store'
import { EXIT_FAILURE, type Settings } from '../common/flags'
import { recordsIn } from '../common/records'

const MARKS = { ok: 'ok     ', note: 'note   ', fault: 'PROBLEM' }

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check ports, permissions, firmware and the data folder')
    .action((_, command: Command) => report(command.optsWithGlobals<Settings>()))
}

async function report({ dataDir, ...flags }: Settings): Promise<void> {
  const settings = storedSettings(dataDir)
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
  const { isSound, text } = await checkRecords(recordsIn(dataDir))
  console.log(`${MARKS[isSound ? 'ok' : 'fault']} Records: ${text}`)
  if (!isSound) faults++
  console.log(faults === 0 ? '\nNothing is wrong.' : `\nProblems to mend: ${faults}.`)
  if (faults > 0) process.exitCode = EXIT_FAILURE
}

/** The doctor changes nothing. Records that cannot be read have their own line in the report. */
function storedSettings(dataDir: string): SettingsStore {
  return {
    get: (key) =>
      readStore(recordsIn(dataDir))
        .then((store) => store.call('getSetting', key).finally(() => store.close()))
        .catch(() => undefined),
    set: () => Promise.resolve(),
  }
}

function connect(board: string, wiring: Wiring): Promise<Attached> {
  // The report says all that the log would.
  const ignore = () => undefined
  return attachBoard({ board, wiring, clock: realClock, log: ignore, onPanel: ignore })
}
