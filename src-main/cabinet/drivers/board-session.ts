import type { CabinetEvent } from '../../arcade/panel/cabinet'
import type { Clock } from '../../common/clock'
import { Alarm } from '../../common/timers'
import type { Part } from '../../protocol/parts'
import { problem, type Problem } from '../../protocol/refusals'
import type { Wiring } from '../../protocol/wiring'
import type { Line, Port } from '../serial/line'
import type { Driver, StartDriver } from './driver'
import {
  END_SYSEX,
  FirmataReader,
  FIRMWARE,
  readFirmware,
  START_SYSEX,
  VERSION,
  type Firmware,
} from './firmata'

/** Opening a port may start a bootloader, which listens for up to 1.4 s. We stay quiet meanwhile. */
const BOOTLOADER_MS = 2000
const ASK_EVERY_MS = 500
/** How long a board has to give its firmware's name. One that has just been reset takes about 3.5 s. */
const GREETING_MS = 6000
const SET_UP_MS = 2000
const HEARTBEAT_MS = 250
/** Heartbeats are counted rather than timed, so that a stalled host does not give up a healthy board. */
const MAX_MISSED_BEATS = 8
const NOISE_SHOWN_MS = 5000

export interface SessionOptions {
  port: Port
  line: Line
  wiring: Wiring
  clock: Clock
  startDriver: StartDriver
  onReady: (firmware: string, wired: Part[], problem: Problem | null) => void
  /** The board is not ready, but we keep asking. */
  onWaiting: (problem: Problem) => void
  /** The board has stopped answering, or never did: the line should be closed. */
  onOver: (problem: Problem) => void
  onInput: (event: CabinetEvent) => void
}

type State =
  | { name: 'asking' | 'over' }
  | { name: 'setting-up'; driver: Driver; firmware: Firmware }
  | {
      name: 'ready'
      driver: Driver
      firmware: Firmware
      wired: Part[]
      problem: Problem | null
      missedBeats: number
    }

/** Runs one open line: asks for the firmware's name, starts its driver, then sends heartbeats. */
export class BoardSession {
  readonly #options: SessionOptions
  readonly #reader = new FirmataReader()
  /** Times the next request for the firmware's name, the end of the set-up, or the next heartbeat. */
  readonly #step: Alarm
  readonly #greetingTimeout: Alarm
  readonly #noiseShown: Alarm
  #state: State = { name: 'asking' }
  /** What to say if the board never gets ready. */
  #diagnosis: Problem | null = null

  constructor(options: SessionOptions) {
    this.#options = options
    this.#step = new Alarm(options.clock)
    this.#greetingTimeout = new Alarm(options.clock)
    this.#noiseShown = new Alarm(options.clock)
    this.#ask(BOOTLOADER_MS)
    this.#greetingTimeout.set(GREETING_MS, this.#onGreetingTimeout)
  }

  get readyDriver(): Driver | null {
    return this.#state.name === 'ready' ? this.#state.driver : null
  }

  receive(bytes: Uint8Array): void {
    const arrival = this.#reader.read(bytes, this.#options.clock.nowMs())
    const firmware = arrival.messages.map(readFirmware).find((each) => each !== null)
    const state = this.#state
    if (state.name === 'asking') {
      if (firmware) this.#setUp(firmware)
      else this.#diagnosis ??= problem('not-firmata', { path: this.#options.port.path })
    } else if (state.name === 'setting-up') {
      // The board may give its name again, in answer to a repeated request. The driver ignores
      // that.
      state.driver.receive(arrival)
    } else if (state.name === 'ready' && firmware) {
      this.#setUp(firmware)
      this.#greetingTimeout.set(GREETING_MS, this.#onGreetingTimeout)
      this.#options.onWaiting(problem('restarted', { path: this.#options.port.path }))
    } else if (state.name === 'ready') {
      if (arrival.messages.some(isHeartbeat)) state.missedBeats = 0
      state.driver.receive(arrival)
    }
  }

  end(): void {
    this.#leaveState('over')
    this.#greetingTimeout.clear()
  }

  #leaveState(next: 'asking' | 'over'): void {
    if ('driver' in this.#state) this.#state.driver.stop()
    this.#state = { name: next }
    this.#step.clear()
    this.#noiseShown.clear()
  }

  #ask(againAfterMs = ASK_EVERY_MS): void {
    this.#options.line.write(Uint8Array.of(VERSION, START_SYSEX, FIRMWARE, END_SYSEX))
    this.#step.set(againAfterMs, () => this.#ask())
  }

  #askAgain(afterMs: number): void {
    this.#leaveState('asking')
    this.#step.set(afterMs, () => this.#ask())
  }

  readonly #onGreetingTimeout = (): void => {
    const { port, line, onWaiting, onOver } = this.#options
    const diagnosis = this.#diagnosis ?? problem('silent', { path: port.path })
    if (port.kind !== 'named') {
      onOver(diagnosis)
      return
    }
    // There is no other port to try: restart the board once, then ask for as long as it takes.
    this.#askAgain(BOOTLOADER_MS)
    void line.reset()
    onWaiting(diagnosis)
  }

  #setUp(firmware: Firmware): void {
    const { line, wiring, clock, startDriver, onInput, onWaiting } = this.#options
    this.#leaveState('asking')
    const driver = startDriver({
      firmware,
      port: this.#options.port.path,
      wiring,
      clock,
      onInput,
      write: (bytes) => line.write(bytes),
      onAnswer: () => this.#delayHeartbeat(),
      onNoise: () => this.#showNoise(),
      onReady: (wired, problem = null) => {
        this.#state = { name: 'ready', driver, firmware, wired, problem, missedBeats: 0 }
        this.#diagnosis = null
        this.#greetingTimeout.clear()
        this.#delayHeartbeat()
        this.#announce(null)
      },
      onFailed: (problem) => {
        this.#diagnosis = problem
        this.#askAgain(SET_UP_MS)
        onWaiting(problem)
      },
    })
    this.#state = { name: 'setting-up', driver, firmware }
    this.#step.set(SET_UP_MS, () => this.#askAgain(0))
  }

  #delayHeartbeat(): void {
    if (this.#state.name !== 'ready') return
    this.#state.missedBeats = 0
    this.#step.set(HEARTBEAT_MS, this.#beat)
  }

  readonly #beat = (): void => {
    const { port, line, onOver } = this.#options
    if (this.#state.name !== 'ready') return
    if (this.#state.missedBeats++ >= MAX_MISSED_BEATS) {
      onOver(problem('stopped', { path: port.path }))
      return
    }
    line.write(Uint8Array.of(VERSION))
    this.#step.set(HEARTBEAT_MS, this.#beat)
  }

  #showNoise(): void {
    if (!this.#noiseShown.isSet) this.#announce(problem('noise', { path: this.#options.port.path }))
    this.#noiseShown.set(NOISE_SHOWN_MS, () => this.#announce(null))
  }

  #announce(noise: Problem | null): void {
    if (this.#state.name !== 'ready') return
    const { name, major, minor } = this.#state.firmware
    this.#options.onReady(
      `${name} ${major}.${minor}`,
      this.#state.wired,
      this.#state.problem ?? noise,
    )
  }
}

/** The protocol's major version is checked so that noise does not pass for a living board. */
function isHeartbeat([command, major]: readonly number[]): boolean {
  return command === VERSION && (major === 2 || major === 3)
}
