import type { Cabinet, CabinetEvent } from '../../arcade/panel/cabinet'
import type { Clock } from '../../common/clock'
import type { Key, Part } from '../../protocol/parts'
import type { Problem } from '../../protocol/refusals'
import type { BoardModel, Wiring } from '../../protocol/wiring'
import type { Arrival, Firmware } from './firmata'

/** Runs the parts through one kind of firmware. A new one is made each time the board starts. */
export interface Driver extends Pick<Cabinet, 'show' | 'playTone' | 'runMotor'> {
  receive(arrival: Arrival): void
  /** Call it only after `onReady`. */
  inspect(): Inspection
  /**
   * For finding a button's pin: suspends the wiring, pulls these pins up, and reports which are
   * high whenever that may have changed. Returns a function that restores the wiring.
   */
  probe(pins: string[], onLevels: (high: string[]) => void): () => void
  /** Turns every output off, and cancels the driver's timers. */
  stop(): void
}

/** What the Cabinet screen and `doctor` may want to know of a board. */
export interface Inspection {
  /** Judged by the number of pins, so a Nano with our firmware counts as an Uno. Null if unknown. */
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
