import { EventEmitter } from 'node:events'
import firmataIo, { type Firmata } from 'firmata-io'
import five, { type Board } from 'johnny-five'
import type { BoardModel } from '../../protocol/wiring'
import { ANALOG_MAP, CAPABILITIES, type Firmware, isSysex, type Message, VERSION } from './firmata'

const MODELS = new Map<number, BoardModel>([
  [20, 'uno'],
  [22, 'nano'],
  [70, 'mega'],
])

/**
 * Wraps johnny-five's Board. Its parser, firmata-io, throws on some line noise and takes other
 * noise for data, so it never reads the line itself: it is fed only messages that we have checked.
 */
export class FiveBoard {
  readonly io: Firmata
  readonly #transport: EventEmitter
  #board: Board | null = null

  /** Asks the board for its pins. */
  constructor(firmware: Firmware, write: (bytes: Uint8Array) => void) {
    const transport = Object.assign(new EventEmitter(), {
      write(bytes: Uint8Array, done: () => void) {
        write(bytes)
        done()
      },
    })
    this.#transport = transport
    this.io = new firmataIo.Firmata(transport)
    this.feed([VERSION, firmware.major, firmware.minor])
    this.feed(firmware.message)
  }

  /** Picks the board's lists of pins out of the messages. Returns the Board once both have come. */
  readPinList(messages: Message[]): Board | null {
    for (const message of messages) {
      const pinCount = this.io.pins.length
      const mapsEveryPin = isSysex(message, ANALOG_MAP) && message.length - 3 === pinCount
      if (pinCount === 0 ? isSysex(message, CAPABILITIES) : mapsEveryPin) this.feed(message)
    }
    if (!this.io.isReady) return null
    // Left on, the REPL and the SIGINT handler would each end the process.
    const options = { io: this.io, repl: false, sigint: false, debug: false }
    return (this.#board ??= new five.Board(options))
  }

  /** Judged by the number of pins. Null until the board has listed them, or if it is none of ours. */
  get model(): BoardModel | null {
    return MODELS.get(this.io.pins.length) ?? null
  }

  feed(message: Message): void {
    this.#transport.emit('data', message)
  }

  /** Firmata's number for a pin named as on the board, if it can be used in this mode. */
  pinNumber(name: string, mode: number): number | null {
    const index = Number(name.slice(1))
    const pin = name.startsWith('A') ? this.io.analogPins[index] : index
    return pin !== undefined && this.io.pins[pin]?.supportedModes.includes(mode) ? pin : null
  }

  /** A Board cannot be closed, so it is taken off johnny-five's global list to be garbage-collected. */
  release(): void {
    const boards = Reflect.get(five.Board, 'cache') as unknown[]
    if (boards.includes(this.#board)) boards.splice(boards.indexOf(this.#board), 1)
  }
}
