import { randomUUID } from 'node:crypto'
import type { Feature, Outcome } from '../../arcade/dispatch/feature'
import type { Clock } from '../../common/clock'
import {
  MAX_UPLOAD_BYTES,
  transferCommands,
  UPLOAD_TOO_LARGE,
  type Download,
  type TransferCommand,
} from '../../protocol/records'
import { failure, refusal, type Refusal } from '../../protocol/refusals'

const IDLE_MS = 120_000
const MOST_TRANSFERS = 8

type Chunks = AsyncIterator<Uint8Array | string> | Iterator<Uint8Array | string>
type Transfer = { size: number; received: number; parts: Buffer[] } | { chunks: Chunks }

/** Files on their way in or out, a chunk a command. They are held in memory, never on disk. */
export class Transfers implements Feature<TransferCommand> {
  readonly commands = transferCommands
  readonly #clock: Clock
  /** The least recently used comes first. */
  readonly #open = new Map<string, { transfer: Transfer; cancelExpiry: () => void }>()

  constructor(clock: Clock) {
    this.#clock = clock
  }

  /** Gives a finished upload's bytes, and forgets the upload. */
  take(id: string): Uint8Array | Refusal {
    const transfer = this.#open.get(id)?.transfer
    if (!transfer || 'chunks' in transfer) return refusal('no-upload')
    if (transfer.received < transfer.size) return refusal('no-upload', { of: 'unfinished' })
    this.#drop(id)
    return Buffer.concat(transfer.parts)
  }

  /** The chunks are made only as they are asked for. */
  offer(fileName: string, chunks: Chunks): Download {
    return { transferId: this.#add({ chunks }), fileName }
  }

  async handle(command: TransferCommand): Promise<Outcome> {
    if (command.type === 'upload-begin') {
      if (command.size > MAX_UPLOAD_BYTES) return failure('too-large', UPLOAD_TOO_LARGE)
      return { data: { transferId: this.#add({ size: command.size, received: 0, parts: [] }) } }
    }
    const id = command.transferId
    const transfer = this.#open.get(id)?.transfer
    if (transfer) this.#keep(id, transfer)
    if (command.type === 'download-chunk') {
      if (!transfer || !('chunks' in transfer))
        return failure('not-found', refusal('no-upload').reason)
      const next = await transfer.chunks.next()
      if (next.done) this.#drop(id)
      return { data: { bytes: next.done ? null : Buffer.from(next.value).toString('base64') } }
    }
    if (!transfer || 'chunks' in transfer) return failure('not-found', refusal('no-upload').reason)
    const part = Buffer.from(command.bytes, 'base64')
    const { received, size } = transfer
    if (command.offset !== received || received + part.length > size) {
      return failure('bad-command', `The next chunk starts at ${received}, and ends by ${size}.`)
    }
    transfer.parts.push(part)
    transfer.received += part.length
    return undefined
  }

  close(): void {
    for (const id of this.#open.keys()) this.#drop(id)
  }

  /** Drops the least recently used transfers to make room, so that abandoned ones cannot fill the memory. */
  #add(transfer: Transfer): string {
    const id = randomUUID()
    this.#keep(id, transfer)
    for (const oldest of this.#open.keys()) {
      if (this.#open.size <= MOST_TRANSFERS && this.#promisedBytes() <= MAX_UPLOAD_BYTES) break
      this.#drop(oldest)
    }
    return id
  }

  #promisedBytes(): number {
    const sizes = [...this.#open.values()].map(({ transfer }) =>
      'size' in transfer ? transfer.size : 0,
    )
    return sizes.reduce((sum, size) => sum + size, 0)
  }

  #keep(id: string, transfer: Transfer): void {
    this.#drop(id)
    const cancelExpiry = this.#clock.at(this.#clock.nowMs() + IDLE_MS, () => this.#drop(id))
    this.#open.set(id, { transfer, cancelExpiry })
  }

  #drop(id: string): void {
    this.#open.get(id)?.cancelExpiry()
    this.#open.delete(id)
  }
}
