import type { ADCConfig, AVRPortConfig, AVRTimerConfig, CPU, usart0Config } from 'avr8js'
import type { BoardModel } from '../../protocol/wiring'
import * as avr from 'avr8js'

/** What tells one AVR board from another. Vectors are word addresses. */
export interface Model {
  hz: number
  flashBytes: number
  /** The size of the data memory above address 0xFF. */
  sramBytes: number
  /** Each port, with the board's name for its pins from bit 0 up; null where it has none. */
  ports: { config: AVRPortConfig; pins: (string | null)[] }[]
  timers: AVRTimerConfig[]
  usart: typeof usart0Config
  adc: ADCConfig
  twiVector: number
  watchdogVector: number
}

/** An ATmega328P at 16 MHz. */
export const UNO: Model = {
  hz: 16_000_000,
  flashBytes: 32_768,
  sramBytes: 2048,
  ports: [
    { config: avr.portDConfig, pins: ['D0', 'D1', 'D2', 'D3', 'D4', 'D5', 'D6', 'D7'] },
    { config: avr.portBConfig, pins: ['D8', 'D9', 'D10', 'D11', 'D12', 'D13'] },
    { config: avr.portCConfig, pins: ['A0', 'A1', 'A2', 'A3', 'A4', 'A5'] },
  ],
  timers: [avr.timer0Config, avr.timer1Config, avr.timer2Config],
  usart: avr.usart0Config,
  adc: avr.adcConfig,
  twiVector: avr.twiConfig.twiInterrupt,
  watchdogVector: avr.watchdogConfig.watchdogInterrupt,
}

/** An interrupt vector's word address, from its number in the data sheet's table (reset is 1). */
const vector = (number: number): number => (number - 1) * 2

/** The pins are named from bit 0 up, with a dash for one that the board does not bring out. */
function port(
  { PIN, DDR, PORT }: avr.AVRPortConfig,
  names: string,
  pinChange?: avr.AVRPinChangeInterrupt,
): Model['ports'][number] {
  return {
    config: { PIN, DDR, PORT, pinChange, externalInterrupts: [] },
    pins: names.split(' ').map((name) => (name === '-' ? null : name)),
  }
}

function timer(config: avr.AVRTimerConfig, a: number, overflow: number): avr.AVRTimerConfig {
  return {
    ...config,
    compAInterrupt: vector(a),
    compBInterrupt: vector(a + 1),
    ovfInterrupt: vector(overflow),
  }
}

const PCINT0 = { ...avr.PCINT0, pinChangeInterrupt: vector(10) }
const PCINT1 = { ...avr.PCINT1, pinChangeInterrupt: vector(11), mask: 0x7f, offset: 1 }
const PCINT2 = { ...avr.PCINT2, pinChangeInterrupt: vector(12) }

/** An ATmega2560 at 16 MHz. */
export const MEGA: Model = {
  hz: 16_000_000,
  flashBytes: 262_144,
  // A second page of registers comes before the 8 KiB of memory.
  sramBytes: 256 + 8192,
  ports: [
    port(avr.portAConfig, 'D22 D23 D24 D25 D26 D27 D28 D29'),
    port(avr.portBConfig, 'D53 D52 D51 D50 D10 D11 D12 D13', PCINT0),
    port(avr.portCConfig, 'D37 D36 D35 D34 D33 D32 D31 D30'),
    port(avr.portDConfig, 'D21 D20 D19 D18 - - - D38'),
    port(avr.portEConfig, 'D0 D1 - D5 D2 D3'),
    port(avr.portFConfig, 'A0 A1 A2 A3 A4 A5 A6 A7'),
    port(avr.portGConfig, 'D41 D40 D39 - - D4'),
    port(avr.portHConfig, 'D17 D16 - D6 D7 D8 D9'),
    port(avr.portJConfig, 'D15 D14', PCINT1),
    port(avr.portKConfig, 'A8 A9 A10 A11 A12 A13 A14 A15', PCINT2),
    port(avr.portLConfig, 'D49 D48 D47 D46 D45 D44 D43 D42'),
  ],
  timers: [
    timer(avr.timer0Config, 22, 24),
    timer(avr.timer1Config, 18, 21),
    timer(avr.timer2Config, 14, 16),
  ],
  usart: {
    ...avr.usart0Config,
    rxCompleteInterrupt: vector(26),
    dataRegisterEmptyInterrupt: vector(27),
    txCompleteInterrupt: vector(28),
  },
  adc: { ...avr.adcConfig, adcInterrupt: vector(30) },
  twiVector: vector(40),
  watchdogVector: vector(13),
}

export const MODELS: Record<BoardModel, Model> = { uno: UNO, nano: UNO, mega: MEGA }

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
