import type { ADCConfig, AVRPortConfig, AVRTimerConfig, usart0Config } from 'avr8js'

/** What tells one AVR board from another. Vectors are word addresses. */
export interface Model {
  hz: number
  flashBytes: number
  /** All that lies above address 0xFF. */
  sramBytes: number
  /** Each port, with the board's name for its pins from bit 0 up; null where it has none. */
  ports: { config: AVRPortConfig; pins: (string | null)[] }[]
  timers: AVRTimerConfig[]
  usart: typeof usart0Config
  adc: ADCConfig
  twiVector: number
  watchdogVector: number
}
