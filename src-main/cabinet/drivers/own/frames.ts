import { isSysex, type Message } from '../firmata'

/** The envelope of our messages: docs/reference/firmware.md has it byte by byte. */
export const PROTOCOL_VERSION = 1
const SYSEX_ID = 0x0a
const CRC_BYTES = 3
/** F0, id, version, type, the CRC and F7. */
export const ENVELOPE_BYTES = 8

export interface Frame {
  type: number
  body: number[]
}

/** Adds the id, version and CRC to a frame. The result goes between the sysex bytes F0 and F7. */
export function seal({ type, body }: Frame): number[] {
  const bytes = [SYSEX_ID, PROTOCOL_VERSION, type, ...body]
  return [...bytes, ...toSevens(crc16(bytes), CRC_BYTES)]
}

/** Returns the frame in a message, or null if its id, version or CRC is wrong. */
export function unseal(message: Message): Frame | null {
  if (!isSysex(message, SYSEX_ID) || message.length < ENVELOPE_BYTES) return null
  const bytes = message.slice(1, -1 - CRC_BYTES)
  const [, version, type = 0, ...body] = bytes
  const isSound = fromSevens(message.slice(-1 - CRC_BYTES, -1)) === crc16(bytes)
  return isSound && version === PROTOCOL_VERSION ? { type, body } : null
}

/** Seven bits to a byte, lowest first. A value too large for them becomes the largest that fits. */
export function toSevens(value: number, byteCount: number): number[] {
  const whole = Math.min(Math.max(0, Math.round(value)), 128 ** byteCount - 1)
  return Array.from({ length: byteCount }, (_, index) => Math.floor(whole / 128 ** index) % 128)
}

export function fromSevens(bytes: readonly number[]): number {
  return bytes.reduceRight((value, byte) => value * 128 + byte, 0)
}

/** CRC-16/CCITT-FALSE. */
export function crc16(bytes: readonly number[]): number {
  let crc = 0xffff
  for (const byte of bytes) {
    crc ^= byte << 8
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff
  }
  return crc
}
