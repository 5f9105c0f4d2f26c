/** Firmata's command bytes. The first four carry a port or channel in their low four bits. */
export const PORT_LEVELS = 0x90
export const REPORT_ANALOG = 0xc0
export const REPORT_PORT = 0xd0
export const ANALOG_LEVEL = 0xe0
export const START_SYSEX = 0xf0
export const END_SYSEX = 0xf7
export const VERSION = 0xf9

/** Sysex ids. */
export const ANALOG_MAP = 0x6a
export const CAPABILITIES = 0x6c
export const TEXT = 0x71
export const FIRMWARE = 0x79

/** Bytes this close together belong to one burst: an FTDI bridge batches them for 16 ms. */
export const BURST_MS = 30

/** The longest real message, a Mega's list of pin capabilities, has about 700 bytes. */
const MAX_MESSAGE_BYTES = 2048

/** One whole message, from its command byte on. */
export type Message = readonly [number, ...number[]]

/** The messages that were completed by one read from the serial line. */
export interface Arrival {
  messages: Message[]
  /** Some of its bytes were not Firmata. */
  noisy: boolean
  hostMs: number
}

export interface Firmware {
  /** The sketch's name, without its extension. */
  name: string
  major: number
  minor: number
  message: Message
}

/** Cuts a board's bytes into messages. Unlike firmata-io, it tells when they make no sense. */
export class FirmataReader {
  #partial: [number, ...number[]] | null = null
  #lastMs = -Infinity

  read(bytes: Uint8Array, hostMs: number): Arrival {
    const arrival: Arrival = { messages: [], noisy: false, hostMs }
    // A message left unfinished before a pause is dropped, and does not count as noise.
    if (hostMs - this.#lastMs > BURST_MS && startsMessage(bytes[0] ?? 0)) this.#partial = null
    this.#lastMs = hostMs
    for (const byte of bytes) if (!this.#take(byte, arrival.messages)) arrival.noisy = true
    return arrival
  }

  /** Adds a byte to the current message. Returns false if Firmata does not allow that byte here. */
  #take(byte: number, messages: Message[]): boolean {
    const partial = this.#partial
    this.#partial = null
    if (startsMessage(byte)) {
      this.#partial = [byte]
      return partial === null
    }
    if (!partial || partial.length >= MAX_MESSAGE_BYTES) return false
    const isSysex = partial[0] === START_SYSEX
    if (byte > 0x7f && !(isSysex && byte === END_SYSEX)) return false
    partial.push(byte)
    if (isSysex ? byte === END_SYSEX : partial.length === 3) messages.push(partial)
    else this.#partial = partial
    return true
  }
}

function startsMessage(byte: number): boolean {
  const command = byte & 0xf0
  return (
    byte === START_SYSEX || byte === VERSION || command === PORT_LEVELS || command === ANALOG_LEVEL
  )
}

export function isSysex(message: Message, id: number): boolean {
  return message[0] === START_SYSEX && message[1] === id
}

/** Null unless this is a firmware message whose name is printable ASCII. */
export function readFirmware(message: Message): Firmware | null {
  if (!isSysex(message, FIRMWARE)) return null
  const [major = 0, minor = 0, ...pairs] = message.slice(2, -1)
  const printable = pairs.every((byte, at) => (at % 2 ? byte === 0 : byte >= 0x20 && byte < 0x7f))
  if (!printable || pairs.length === 0 || pairs.length % 2) return null
  const file = String.fromCharCode(...pairs.filter((_, at) => at % 2 === 0))
  // Some versions send the whole path of the sketch.
  return { name: file.replace(/^.*[/\\]|\.(ino|cpp).*$/g, ''), major, minor, message }
}
