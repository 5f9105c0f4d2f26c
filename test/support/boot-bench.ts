import { setImmediate } from 'node:timers/promises'
import { pace } from '../../src-main/cabinet/emulator/pace'
import { flashFirmware } from '../../src-main/cabinet/flashing/flash'
import { BAUD } from '../../src-main/cabinet/serial/line'
import { bootCircuit } from './boot-board'
import { VirtualClock } from './virtual-clock'

/** A board with a bootloader, in lockstep with a virtual clock. */
export class BootBench {
  clock = new VirtualClock()
  progress = []
  resets = 0
  listener = null
  #heard = []

  /** With a `fixedBaud` the line ignores the host's choice, as a pseudo-terminal does. */
  constructor(kind, { hex, canReset = true, fixedBaud } = {}) {
    Object.assign(this, { canReset, fixedBaud, circuit: bootCircuit(kind, hex) })
    pace(this.circuit, this.clock, (bytes) => {
      if (this.listener) this.listener.onData(bytes)
      else this.#heard.push(...bytes)
    })
  }

  pressReset(afterMs = 0) {
    this.clock.at(this.clock.nowMs() + afterMs, () => this.circuit.chip.reset())
  }

  #open = async (_path, listener) => {
    const { uart, chip } = this.circuit
    this.listener = listener
    return {
      write: (bytes) => this.listener && uart.write(bytes),
      setBaud: async (baud) => void (uart.baud = this.fixedBaud ?? baud),
      tryReset: async () => {
        if (!this.canReset) return false
        this.resets++
        chip.reset()
        return true
      },
      close: async () => void (this.listener = null),
    }
  }

  unplug() {
    this.listener?.onGone()
    this.listener = null
  }

  async flash({ onProgress = (progress) => void progress, ...options } = {}) {
    let result
    void flashFirmware({
      path: 'bench',
      clock: this.clock,
      open: this.#open,
      list: async () => [],
      onProgress: (progress) => {
        this.progress.push(progress)
        onProgress(progress)
      },
      ...options,
    }).then((each) => (result = each))
    for (await setImmediate(); !result; await setImmediate()) this.clock.advance(1)
    return result
  }

  /** The text in what the sketch says once it has started, with Firmata's padding taken out. */
  greeting() {
    this.circuit.uart.baud = BAUD
    this.clock.advance(2000)
    return String.fromCharCode(...this.#heard.filter((byte) => byte !== 0))
  }
}
