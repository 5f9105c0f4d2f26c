import { avrInstruction, AVRADC, AVRTimer, CPU } from 'avr8js'
import intelHex from 'intel-hex'
import type { Model } from './model'

const SLEEP_OPCODE = 0x9588
/** The sleep mode control register, whose lowest bit allows SLEEP. */
const SMCR = 0x53

/** An AVR running machine code. Its time, `nowMs`, is true time, and runs on through a reset. */
export class Chip {
  readonly model: Model
  readonly flash: Uint16Array
  readonly #peripherals: ((cpu: CPU) => void)[] = []
  /** What the world outside has yet to do, soonest first. */
  readonly #events: { cycle: number; callback: () => void }[] = []
  #cpu: CPU
  #isAsleep = false
  #stopCycle = 0

  constructor(model: Model, hex: string) {
    const flash = new Uint8Array(model.flashBytes).fill(0xff)
    flash.set(intelHex.parse(hex).data)
    this.model = model
    this.flash = new Uint16Array(flash.buffer)
    this.#cpu = new CPU(this.flash, model.sramBytes)
    this.attach((cpu) => {
      for (const timer of model.timers) new AVRTimer(cpu, timer)
      new AVRADC(cpu, model.adc)
    })
  }

  get nowMs(): number {
    return (this.#cpu.cycles * 1000) / this.model.hz
  }

  /** Adds a peripheral: `connect` is called now, and with a fresh CPU after every reset. */
  attach(connect: (cpu: CPU) => void): void {
    this.#peripherals.push(connect)
    connect(this.#cpu)
  }

  reset(): void {
    const { cycles } = this.#cpu
    this.#cpu = Object.assign(new CPU(this.flash, this.model.sramBytes), { cycles })
    this.#isAsleep = false
    for (const connect of this.#peripherals) connect(this.#cpu)
  }

  at(chipMs: number, callback: () => void): void {
    const cycle = this.#cycleAt(chipMs)
    const index = this.#events.findLastIndex((event) => event.cycle <= cycle) + 1
    this.#events.splice(index, 0, { cycle, callback })
    this.#stopCycle = Math.min(this.#stopCycle, cycle)
  }

  runUntil(chipMs: number): void {
    const endCycle = this.#cycleAt(chipMs)
    while (this.#cpu.cycles < endCycle) {
      this.#stopCycle = Math.min(endCycle, this.#events[0]?.cycle ?? Infinity)
      this.#run(this.#cpu)
      while (this.#events[0] && this.#events[0].cycle <= this.#cpu.cycles) {
        this.#events.shift()?.callback()
      }
    }
  }

  #cycleAt(chipMs: number): number {
    return Math.round((chipMs * this.model.hz) / 1000)
  }

  #run(cpu: CPU): void {
    while (cpu.cycles < this.#stopCycle) {
      if (this.#isAsleep) {
        this.#sleep(cpu)
        continue
      }
      // avr8js takes SLEEP for a no-op.
      const sleeps = this.flash[cpu.pc] === SLEEP_OPCODE && (cpu.readData(SMCR) & 1) === 1
      avrInstruction(cpu)
      if (sleeps) this.#isAsleep = true
      else cpu.tick()
    }
  }

  /** Wakes for an interrupt, or else jumps to the next moment at which there might be one. */
  #sleep(cpu: CPU): void {
    const { pc } = cpu
    cpu.tick()
    this.#isAsleep = cpu.pc === pc
    if (!this.#isAsleep) return
    const next = Reflect.get(cpu, 'nextClockEvent') as { cycles: number } | null
    cpu.cycles = Math.max(cpu.cycles, Math.min(next?.cycles ?? Infinity, this.#stopCycle))
  }
}
