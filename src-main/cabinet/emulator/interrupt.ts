import type { CPU } from 'avr8js'

/** A vector with its flag and enable bits. A `constant` one stays flagged when it is served. */
export type Interrupt = Parameters<CPU['setInterruptFlag']>[0]

export function setFlag(cpu: CPU, interrupt: Interrupt, isSet: boolean): void {
  if (isSet) cpu.setInterruptFlag(interrupt)
  else cpu.clearInterrupt(interrupt)
}

export function byteAt(cpu: CPU, address: number): number {
  return cpu.data[address] ?? 0
}
