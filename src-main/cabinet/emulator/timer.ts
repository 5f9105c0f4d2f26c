import type { AVRTimerConfig, CPU } from 'avr8js'
import { byteAt, type Interrupt } from './models'

/**
 * A timer that counts up, to its end or to OCRA, and drives no pin. It costs nothing between
 * interrupts, where avr8js's own is called for every count and so keeps a sleeping chip busy.
 */
export class Timer {
  readonly #cpu: CPU
  readonly #config: AVRTimerConfig
  readonly #size: number
  /** Each flag is raised as the count steps up to `at`, which is never if that is past the period. */
  readonly #flags: { interrupt: Interrupt; at: number }[]
  #divider = 0
  #period: number
  /** Negative when the count has missed its top, and must go round through zero first. */
  #position = 0
  #countedToCycle = 0

  constructor(cpu: CPU, config: AVRTimerConfig) {
    const { TIFR, TIMSK, TCNT, TCCRA, TCCRB, OCRA, OCRB } = config
    this.#cpu = cpu
    this.#config = config
    this.#size = this.#period = 2 ** config.bits
    this.#flags = [config.ovfInterrupt, config.compAInterrupt, config.compBInterrupt].map(
      (address, bit) => ({
        interrupt: {
          address,
          flagRegister: TIFR,
          flagMask: 1 << bit,
          enableRegister: TIMSK,
          enableMask: 1 << bit,
        },
        at: Infinity,
      }),
    )
    cpu.readHooks[TCNT] = cpu.readHooks[TIFR] = (address) => {
      this.#catchUp()
      return byteAt(cpu, address)
    }
    // A 16-bit register's high byte is written first, and takes effect when its low byte is
    // written.
    for (const register of [TCNT, TCCRA, TCCRB, OCRA, OCRB, TIMSK, TIFR]) {
      cpu.writeHooks[register] = (value) => this.#write(register, value)
    }
  }

  #write(register: number, value: number): true {
    const cpu = this.#cpu
    const { TIFR, TIMSK, TCNT, bits } = this.#config
    const highByte = byteAt(cpu, TCNT + 1)
    this.#catchUp()
    if (register === TCNT && bits === 16) cpu.data[TCNT + 1] = highByte
    if (register !== TIFR) cpu.data[register] = value
    for (const { interrupt } of this.#flags) {
      if (register === TIFR) cpu.clearInterruptByFlag(interrupt, value)
      if (register === TIMSK) cpu.updateInterruptEnable(interrupt, value)
    }
    this.#configure()
    cpu.clearClockEvent(this.#onDue)
    this.#schedule()
    return true
  }

  #configure(): void {
    const { TCCRA, TCCRB, TCNT, OCRA, OCRB, bits, dividers } = this.#config
    const control = byteAt(this.#cpu, TCCRB)
    const mode = ((control & 0x18) >> 1) | (byteAt(this.#cpu, TCCRA) & 3)
    const clearsOnMatch = mode === (bits === 16 ? 4 : 2)
    const count = this.#read(TCNT)
    this.#divider = dividers[(control & 7) as keyof typeof dividers]
    this.#period = clearsOnMatch ? this.#read(OCRA) + 1 : this.#size
    this.#position = count < this.#period ? count : count - this.#size
    const steps = [this.#size, this.#read(OCRA) + 1, this.#read(OCRB) + 1]
    for (const [index, flag] of this.#flags.entries()) flag.at = steps[index] ?? Infinity
  }

  #read(register: number): number {
    const { dataView } = this.#cpu
    return this.#config.bits === 16
      ? dataView.getUint16(register, true)
      : dataView.getUint8(register)
  }

  #countsUntil(at: number): number {
    if (at > this.#period) return Infinity
    return at - this.#position + (at > this.#position ? 0 : this.#period)
  }

  #catchUp(): void {
    const cpu = this.#cpu
    if (this.#divider === 0) {
      this.#countedToCycle = cpu.cycles
      return
    }
    const counts = Math.floor((cpu.cycles - this.#countedToCycle) / this.#divider)
    this.#countedToCycle += counts * this.#divider
    for (const { interrupt, at } of this.#flags) {
      if (counts >= this.#countsUntil(at)) cpu.setInterruptFlag(interrupt)
    }
    this.#position += counts
    if (this.#position > 0) this.#position %= this.#period
    const { TCNT, bits } = this.#config
    if (bits === 16) cpu.dataView.setUint16(TCNT, this.#position, true)
    else cpu.data[TCNT] = this.#position
  }

  #schedule(): void {
    const enabled = byteAt(this.#cpu, this.#config.TIMSK)
    let counts = Infinity
    for (const { interrupt, at } of this.#flags) {
      if (enabled & interrupt.enableMask) counts = Math.min(counts, this.#countsUntil(at))
    }
    if (this.#divider === 0 || counts === Infinity) return
    const dueCycle = this.#countedToCycle + counts * this.#divider
    this.#cpu.addClockEvent(this.#onDue, dueCycle - this.#cpu.cycles)
  }

  readonly #onDue = (): void => {
    this.#catchUp()
    this.#schedule()
  }
}
