import { type Cabinet, noCabinet } from '../arcade/cabinet'
import type { Clock } from '../arcade/clock'
import { builtInWiring } from './wiring'

export interface CabinetOptions {
  /** `auto`, `none`, `emulated` or the path of a serial port. */
  board: string
  wiring: string | undefined
  clock: Clock
  log: (line: string) => void
}

/** Throws WiringError for an unknown wiring. No board is driven yet. */
export function openCabinet(options: CabinetOptions): Cabinet & { close(): Promise<void> } {
  builtInWiring(options.wiring)
  return { ...noCabinet, close: () => Promise.resolve() }
}
