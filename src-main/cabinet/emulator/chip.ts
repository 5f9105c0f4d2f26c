import { AVRADC, avrInstruction, CPU } from 'avr8js'
import { byteAt, type Model } from './models'
import { Timer } from './timer'
import { attachWatchdog, MCUSR, RESET_FLAGS } from './watchdog'
import intelHex from 'intel-hex'

const SLEEP_OPCODE = 0x9588
const SPM_OPCODE = 0x95e8
/** The sleep mode control register, whose lowest bit allows SLEEP. */
const SMCR = 0x53
/** Some builds of optiboot run a few bytes past the end of the flash. */
const FLASH_SLACK_BYTES = 256

export interface ChipOptions {
  /** 0.005 is a resonator that runs 0.5% fast. */
  clockError?: number
  /** The byte at which it starts after any reset: a bootloader's first. */
  startAddress?: number
}

/** An AVR running machine code. `nowMs` is emulated time, free of clock error, and survives a reset. */
export class Chip {
  readonly model: Model
  readonly flash: Uint16Array
  /** The real frequency of its clock, including `clockError`. */
  readonly hz: number
  startAddress: number
  /** Called before each SPM (write to flash) instruction, which avr8js does not implement. */
  onSpm: ((cpu: CPU) => void) | null = null
  readonly #peripherals: ((cpu: CPU) => void)[] = []
  /** Callbacks scheduled with `at`, soonest first. */
  readonly #events: { cycle: number; callback: () => void }[] = []
  #cpu: CPU
  #isAsleep = false
  #stopCycle = 0

  constructor(model: Model, hex: string, { clockError = 0, startAddress = 0 }: ChipOptions = {}) {
    const flash = new Uint8Array(model.flashBytes + FLASH_SLACK_BYTES).fill(0xff)
    flash.set(intelHex.parse(hex).data)
    this.model = model
    this.flash = new Uint16Array(flash.buffer)
    this.hz = model.hz * (1 + clockError)
    this.startAddress = startAddress
    this.#cpu = this.#freshCpu(0, RESET_FLAGS.power)
    this.attach((cpu) => {
      for (const timer of model.timers) new Timer(cpu, timer)
      new AVRADC(cpu, model.adc)
      attachWatchdog(cpu, this.hz, model.watchdogVector, () => {
        this.at(this.nowMs, () => this.reset('watchdog'))
      })
    })
  }

  get nowMs(): number {
    return (this.#cpu.cycles * 1000) / this.hz
  }

  /** Adds a peripheral: `connect` is called now, and with a fresh CPU after every reset. */
  attach(connect: (cpu: CPU) => void): void {
    this.#peripherals.push(connect)
    connect(this.#cpu)
  }

  reset(cause: keyof typeof RESET_FLAGS = 'external'): void {
    const earlierFlags = cause === 'power' ? 0 : byteAt(this.#cpu, MCUSR)
    this.#cpu = this.#freshCpu(this.#cpu.cycles, earlierFlags | RESET_FLAGS[cause])
    this.#isAsleep = false
    this.#stopCycle = 0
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

  #freshCpu(cycles: number, resetFlags: number): CPU {
    const cpu = new CPU(this.flash, this.model.sramBytes)
    cpu.cycles = cycles
    cpu.pc = this.startAddress >> 1
    cpu.data[MCUSR] = resetFlags
    return cpu
  }

  #cycleAt(chipMs: number): number {
    return Math.round((chipMs * this.hz) / 1000)
  }

  #run(cpu: CPU): void {
    while (cpu.cycles < this.#stopCycle) {
      if (this.#isAsleep) {
        this.#sleep(cpu)
        continue
      }
      // avr8js treats SPM and SLEEP as no-ops, so they are handled here.
      const opcode = this.flash[cpu.pc]
      if (opcode === SPM_OPCODE) this.onSpm?.(cpu)
      avrInstruction(cpu)
      if (opcode === SLEEP_OPCODE && byteAt(cpu, SMCR) & 1) this.#isAsleep = true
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
