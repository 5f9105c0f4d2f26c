import type { ADCConfig, AVRPortConfig, AVRTimerConfig, usart0Config } from 'avr8js'

/** What tells one AVR board from another. */
export interface Model {
  hz: number
  flashBytes: number
  sramBytes: number
  /** Each port, with the board's name for its pins from bit 0 up. */
  ports: { config: AVRPortConfig; pins: string[] }[]
  timers: AVRTimerConfig[]
  usart: typeof usart0Config
  adc: ADCConfig
}
