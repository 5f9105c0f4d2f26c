import { setImmediate } from 'node:timers/promises'
import { Connection } from '../../src-main/cabinet/drivers/connection'
import { startDriver } from '../../src-main/cabinet/drivers/start-driver'
import { buildCircuit } from '../../src-main/cabinet/emulator/circuit'
import { MODELS } from '../../src-main/cabinet/emulator/models'
import { pace } from '../../src-main/cabinet/emulator/pace'
import { IMAGES } from '../../src-main/cabinet/flashing/boards'
import { namedPort } from '../../src-main/cabinet/serial/find-ports'
import { builtInWiring } from '../../src-main/cabinet/wiring/wiring'
import { problem } from '../../src-main/protocol/refusals'
import { standardFirmata } from './standard-firmata'
import { VirtualClock } from './virtual-clock'

/** Moves a virtual clock on, letting promises settle on the way. */
export async function pass(clock, ms, stepMs = 10) {
  const endMs = clock.nowMs() + ms
  await setImmediate()
  while (clock.nowMs() < endMs) {
    clock.advanceTo(Math.min(endMs, clock.nowMs() + stepMs))
    await setImmediate()
  }
}

/** An emulated board with StandardFirmata or our firmware, in lockstep with a virtual clock. */
export class BenchBoard {
  clock = new VirtualClock()
  isPluggedIn = true
  bytesSent = 0
  /** What the cable does to the bytes, in each direction. */
  toHost = (bytes) => bytes
  toBoard = (bytes) => bytes
  #listener = null

  constructor(
    wiring = builtInWiring(),
    { firmware = 'stock', model = wiring.board ?? 'uno', clockError = 0 } = {},
  ) {
    const image = firmware === 'ours' ? IMAGES[model] : standardFirmata()
    this.wiring = wiring
    this.circuit = buildCircuit(MODELS[model], image, wiring, { clockError })
    pace(this.circuit, this.clock, (bytes) => {
      this.bytesSent += bytes.length
      this.inject(this.toHost(bytes))
    })
  }

  get leds() {
    return this.circuit.leds.map((led) => led.isLit)
  }

  button(number) {
    return this.circuit.buttons[number - 1]
  }

  /** Puts bytes on the line to the host. */
  inject(bytes) {
    this.#listener?.onData(Uint8Array.from(bytes))
  }

  unplug() {
    this.isPluggedIn = false
    this.#listener?.onGone()
  }

  open = async (path, listener) => {
    if (!this.isPluggedIn) return problem('missing', { path })
    this.#listener = listener
    return {
      write: (bytes) => this.circuit.uart.write(Uint8Array.from(this.toBoard(bytes))),
      reset: async () => this.circuit.chip.reset(),
      close: async () => void (this.#listener = null),
    }
  }

  connect({ wiring = this.wiring, finder = namedPort('bench', this.open) } = {}) {
    const log = []
    const presses = []
    const cabinet = new Connection({
      finder,
      wiring,
      clock: this.clock,
      loadDriver: async () => startDriver,
      log: (line) => log.push(line),
    })
    cabinet.listen((event) => event.type === 'press' && presses.push(event))
    return { cabinet, log, presses }
  }

  pass(ms) {
    return pass(this.clock, ms)
  }

  async until(isSo, withinMs = 10_000) {
    for (let waitedMs = 0; !isSo(); waitedMs += 5) {
      if (waitedMs >= withinMs) throw new Error(`Not so within ${withinMs} ms: ${isSo}`)
      await this.pass(5)
    }
  }
}
