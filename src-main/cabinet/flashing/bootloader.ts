import type { Clock } from '../../common/clock'
import type { SerialLine } from '../serial/line'

/** How long to wait for a reply. Writing a page takes some 35 ms; the rest allows for a busy host. */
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
export interface BootProtocol {
  baud: number
  /** Checks for this bootloader once, in under half a second. It is safe to repeat, even during a reset. */
  probe(channel: Channel): Promise<Bootloader | null>
}

/** Only the latest bytes are kept, so that a sketch that keeps printing cannot fill the memory. */
const MAX_KEPT_BYTES = 2048

/** The bootloader's reply did not come, or was not what its protocol says. */
export class NoReply extends Error {
  override name = 'NoReply'
}

/** Sends requests to a bootloader and waits for replies. Once `signal` is aborted, every wait throws. */
export class Channel {
  readonly line: SerialLine
  readonly clock: Clock
  readonly #signal: AbortSignal
  #heard = Buffer.alloc(0)
  #onHeard: (() => void) | null = null

  constructor(line: SerialLine, clock: Clock, signal: AbortSignal) {
    this.line = line
    this.clock = clock
    this.#signal = signal
  }

  receive(bytes: Uint8Array): void {
    this.#heard = Buffer.concat([this.#heard, bytes]).subarray(-MAX_KEPT_BYTES)
    this.#onHeard?.()
  }

  /**
   * Sends a request, then calls `find` with the bytes received since, until it returns a reply or
   * time is up.
   */
  async ask<Reply>(
    question: Iterable<number>,
    withinMs: number,
    find: (heard: Buffer) => Reply | null,
  ): Promise<Reply | null> {
    this.#signal.throwIfAborted()
    this.#heard = Buffer.alloc(0)
    this.line.write(Uint8Array.from(question))
    return this.#wait(withinMs, find)
  }

  async pause(forMs: number): Promise<void> {
    await this.#wait(forMs, () => null)
  }

  async #wait<Reply>(forMs: number, find: (heard: Buffer) => Reply | null): Promise<Reply | null> {
    this.#signal.throwIfAborted()
    await new Promise<void>((resolve) => {
      const end = () => {
        cancel()
        this.#signal.removeEventListener('abort', end)
        this.#onHeard = null
        resolve()
      }
      const cancel = this.clock.at(this.clock.nowMs() + forMs, end)
      this.#signal.addEventListener('abort', end)
      this.#onHeard = () => {
        if (find(this.#heard) !== null) end()
      }
    })
    this.#signal.throwIfAborted()
    return find(this.#heard)
  }
}
