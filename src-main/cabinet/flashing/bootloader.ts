import type { Channel } from './channel'

/** A page takes some 35 ms; the rest is for a busy host. */
export const REPLY_MS = 1000

/** A bootloader that is listening. Addresses count bytes. Each call may throw `NoReply`. */
export interface Bootloader {
  /** Enters programming mode, changing nothing, and gives the chip's signature. */
  begin(): Promise<Buffer>
  /** Pages must be written in order, from address 0. */
  writePage(address: number, page: Buffer): Promise<void>
  readPage(address: number, length: number): Promise<Buffer>
  /** Starts the sketch. */
  leave(): Promise<void>
}

/** How to reach one kind of bootloader. */
export interface Dialect {
  baud: number
  /** One try, of under half a second. It may be repeated, and a reset may come at any moment. */
  knock(channel: Channel): Promise<Bootloader | null>
}
