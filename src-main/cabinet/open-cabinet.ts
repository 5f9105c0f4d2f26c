import type { Clock } from '../arcade/clock'
import { settingsInMemory, type SettingsStore } from '../arcade/settings'
import { attachBoard } from './station/attach-board'
import { Choices } from './station/choices'
import type { Flash } from './station/installer'
import { Station } from './station/station'

export { resolveBoard, resolveWiring } from './station/choices'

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
export async function openCabinet(options: CabinetOptions): Promise<Station> {
  const { board, wiring, settings = settingsInMemory(), clock, log } = options
  const choices = await Choices.load({ board, wiring, settings })
  return new Station({ choices, clock, log, attach: attachBoard, flash })
}

const flash: Flash = async (options) => (await import('./flashing/flash')).flashFirmware(options)
