import { settingsInMemory, type SettingsStore } from '../arcade/dispatch/settings'
import type { Clock } from '../common/clock'
import { attachBoard } from './setup/board-slot'
import { CabinetSetup } from './setup/cabinet-setup'
import { Choices } from './setup/choices'
import type { Flash } from './setup/installer'

export { resolveBoard, resolveWiring } from './setup/choices'

export interface CabinetOptions {
  /** `auto`, `none`, `emulated` or the path of a serial port. Without it, the one last chosen. */
  board?: string
  /** A built-in wiring's name, or a file. Without it, the one last chosen. */
  wiring?: string
  /** Without it, nothing is remembered. */
  settings?: SettingsStore
  clock: Clock
  log: (line: string) => void
}

/** Does not wait for a board: it connects in the background. Rejects with `WiringError`. */
export async function openCabinet(options: CabinetOptions): Promise<CabinetSetup> {
  const { board, wiring, settings = settingsInMemory(), clock, log } = options
  const choices = await Choices.load({ board, wiring, settings })
  return new CabinetSetup({ choices, clock, log, attach: attachBoard, flash })
}

const flash: Flash = async (options) => (await import('./flashing/flash')).flashFirmware(options)
