/** The part of firmata-io that we use. It ships no types. */
declare module 'firmata-io' {
  import type { EventEmitter } from 'node:events'
  import type { PinMode } from 'johnny-five'

  export interface Transport extends EventEmitter {
    write(bytes: Uint8Array, done: () => void): void
  }

  export interface Firmata extends EventEmitter {
    isReady: boolean
    MODES: { INPUT: PinMode; OUTPUT: PinMode; I2C: number }
    pins: { supportedModes: number[]; analogChannel?: number }[]
    /** The pin number of each analog channel. */
    analogPins: number[]
    digitalWrite(pin: number, level: number, enqueue: boolean): void
    flushDigitalPorts(): void
    /** Frames the bytes and sends them. */
    sysexCommand(bytes: number[]): void
    reportDigitalPin(pin: number, on: 0 | 1): void
  }

  const firmataIo: { Firmata: new (transport: Transport) => Firmata }
  export default firmataIo
}
