import type { CPU } from 'avr8js'

/**
 * An interrupt vector with its flag and enable bits. A `constant` one's flag is not cleared by
 * serving it.
 */
export type Interrupt = Parameters<CPU['setInterruptFlag']>[0]

export function setFlag(cpu: CPU, interrupt: Interrupt, isSet: boolean): void {
  if (isSet) cpu.setInterruptFlag(interrupt)
  else cpu.clearInterrupt(interrupt)
}

export function byteAt(cpu: CPU, address: number): number {
  return cpu.data[address] ?? 0
}
