import { setImmediate } from 'node:timers/promises'
import { Connection } from '../../src-main/cabinet/connection'
import { buildCircuit } from '../../src-main/cabinet/emulator/circuit'
import { pace } from '../../src-main/cabinet/emulator/pace'
import { UNO } from '../../src-main/cabinet/emulator/uno'
import { namedPort } from '../../src-main/cabinet/find-ports'
import { problems } from '../../src-main/cabinet/problems'
import { startStockDriver } from '../../src-main/cabinet/stock/stock-driver'
import { builtInWiring } from '../../src-main/cabinet/wiring'
import { ensureStandardFirmata } from './standard-firmata'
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

/** An emulated Uno with StandardFirmata, in lockstep with a virtual clock. */
export class BenchBoard {
  clock = new VirtualClock()
  isPluggedIn = true
  bytesSent = 0
  #listener = null

  constructor(wiring = builtInWiring()) {
    this.wiring = wiring
    this.circuit = buildCircuit(UNO, ensureStandardFirmata(), wiring)
    pace(this.circuit, this.clock, (bytes) => {
      this.bytesSent += bytes.length
      this.inject(bytes)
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
    if (!this.isPluggedIn) return problems.missing(path)
    this.#listener = listener
    return {
      write: (bytes) => this.circuit.uart.write(bytes),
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
      loadDriver: async () => startStockDriver,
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
