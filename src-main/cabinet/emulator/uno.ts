import * as avr from 'avr8js'
import type { Model } from './model'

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
