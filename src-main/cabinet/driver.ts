import type { Cabinet, CabinetEvent } from '../arcade/cabinet'
import type { Clock } from '../arcade/clock'
import type { Part } from '../protocol/parts'
import type { Problem } from '../protocol/view'
import type { Arrival, Firmware } from './firmata'
import type { Wiring } from './wiring'

/** Works the parts through one kind of firmware, from a board's greeting until it restarts or goes. */
export interface Driver extends Pick<Cabinet, 'show' | 'playTone' | 'runMotor'> {
  receive(arrival: Arrival): void
  /** Turns everything off, and lets go of all that it holds. */
  stop(): void
}

/** A driver calls none of the `on…` functions before `startDriver` has returned. */
export interface DriverContext {
  firmware: Firmware
  wiring: Wiring
  clock: Clock
  write: (bytes: Uint8Array) => void
  /** The board is set up, and these parts work. */
  onReady: (wired: Part[]) => void
  /** The board cannot be set up. */
  onFailed: (problem: Problem) => void
  onNoise: () => void
  onInput: (event: CabinetEvent) => void
}

export type StartDriver = (context: DriverContext) => Driver
