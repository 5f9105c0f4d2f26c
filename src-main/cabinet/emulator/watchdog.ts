import type { CPU } from 'avr8js'
import { byteAt } from './models'

export const MCUSR = 0x54
/** Its bits, by the cause of the reset. */
export const RESET_FLAGS = { power: 0x01, external: 0x02, watchdog: 0x08 }

const WDTCSR = 0x60
const WDIF = 0x80
const WDIE = 0x40
const WDCE = 0x10
const WDE = 0x08
const PRESCALER = 0x27
const SHORTEST_MS = 16
const UNLOCKED_CYCLES = 4

/** Adds a watchdog timer. avr8js's own does not reset peripherals, and misses a shortened time-out. */
export function attachWatchdog(cpu: CPU, hz: number, vector: number, reset: () => void): void {
  const interrupt = {
    address: vector,
    flagRegister: WDTCSR,
    flagMask: WDIF,
    enableRegister: WDTCSR,
    enableMask: WDIE,
  }
  let fedCycle = cpu.cycles
  let lockedFromCycle = -1

  const control = () => byteAt(cpu, WDTCSR)
  const cyclesLeft = () => {
    const doublings = (control() & 7) | ((control() & 0x20) >> 2)
    return fedCycle + Math.round(((SHORTEST_MS << doublings) * hz) / 1000) - cpu.cycles
  }
  const timeOut = () => {
    fedCycle = cpu.cycles
    if (control() & WDIE) cpu.setInterruptFlag(interrupt)
    else reset()
    // With both enabled, the interrupt is one warning before the reset.
    if (control() & WDE) cpu.data[WDTCSR] = control() & ~WDIE
  }
  const watch = () => {
    if (!(control() & (WDE | WDIE))) return
    if (cyclesLeft() <= 0) timeOut()
    cpu.addClockEvent(watch, cyclesLeft())
  }
  const write = (value: number): true => {
    const isUnlocked = cpu.cycles <= lockedFromCycle
    const unlocks = (value & (WDCE | WDE)) === (WDCE | WDE)
    const kept = WDIF | (isUnlocked && !unlocks ? 0 : WDE | PRESCALER)
    // Until its flag is cleared, a watchdog that has reset the chip cannot be turned off.
    const isForced = value & WDE || byteAt(cpu, MCUSR) & RESET_FLAGS.watchdog
    if (!(control() & (WDE | WDIE))) fedCycle = cpu.cycles
    lockedFromCycle = unlocks ? cpu.cycles + UNLOCKED_CYCLES : -1
    cpu.data[WDTCSR] = (control() & kept) | (value & ~kept & ~WDCE) | (isForced ? WDE : 0)
    cpu.clearInterruptByFlag(interrupt, value)
    cpu.updateInterruptEnable(interrupt, value)
    cpu.clearClockEvent(watch)
    // Checked a few cycles later, since a new time-out is written in two steps.
    cpu.addClockEvent(watch, UNLOCKED_CYCLES + 1)
    return true
  }

  cpu.onWatchdogReset = () => (fedCycle = cpu.cycles)
  cpu.writeHooks[WDTCSR] = write
  write(0)
}
