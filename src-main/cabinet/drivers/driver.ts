import type { Cabinet, CabinetEvent } from '../../arcade/panel/cabinet'
import type { Clock } from '../../common/clock'
import type { Key, Part } from '../../protocol/parts'
import type { Problem } from '../../protocol/refusals'
import type { BoardModel, Wiring } from '../../protocol/wiring'
import type { Arrival, Firmware } from './firmata'

/** Works the parts through one kind of firmware, from a board's greeting until it restarts or goes. */
export interface Driver extends Pick<Cabinet, 'show' | 'playTone' | 'runMotor'> {
  receive(arrival: Arrival): void
  /** Only once it is ready. */
  inspect(): Inspection
  /**
   * Lets go of the wiring, pulls these pins up and reports the ones that are high, each time that
   * may have changed. The undo brings the wiring back.
   */
  probe(pins: string[], onLevels: (high: string[]) => void): () => void
  /** Turns everything off, and lets go of all that it holds. */
  stop(): void
}

/** What the Cabinet screen and `doctor` may want to know of a board. */
export interface Inspection {
  /** By its pins: a Nano with our firmware passes for an Uno. Null for any other board. */
  model: BoardModel | null
  ourFirmware: boolean
  buttonsDown: boolean[]
  keysDown: Key[]
}

/** A driver calls none of the `on…` functions before `startDriver` has returned. */
export interface DriverContext {
  firmware: Firmware
  /** The port's path, for messages. */
  port: string
  wiring: Wiring
  clock: Clock
  write: (bytes: Uint8Array) => void
  /** The board is set up, and these parts work. Called again whenever that changes. */
  onReady: (wired: Part[], problem?: Problem | null) => void
  /** The board cannot be set up, or has to be set up again. */
  onFailed: (problem: Problem) => void
  /** The board has answered the driver, so it need not be sent a heartbeat as well. */
  onAnswer: () => void
  onNoise: () => void
  onInput: (event: CabinetEvent) => void
}

export type StartDriver = (context: DriverContext) => Driver
