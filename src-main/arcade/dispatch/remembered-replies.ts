import { refusal } from '../../protocol/refusals'
import type { Outcome } from './feature'

const IDS_KEPT = 10_000
/** How much of each command is kept, to tell a repeat from another use of its id. */
const GIST_LENGTH = 400
/** Of the replies' data, measured as JSON. */
const DATA_BYTES_KEPT = 8 * 1024 * 1024

interface First {
  gist: string
  outcome: Promise<Outcome>
}

/** Applies a command that is sent again with the same id once, and answers each time as at first. */
export class RememberedReplies {
  readonly #firsts = new Map<string, First>()
  /** The size of each reply's data, oldest first. */
  readonly #dataBytes = new Map<First, number>()
  #totalBytes = 0

  async once(key: string, command: object, apply: () => Promise<Outcome>): Promise<Outcome> {
    const gist = copyOf(JSON.stringify(command).slice(0, GIST_LENGTH))
    const known = this.#firsts.get(key)
    if (known) return known.gist === gist ? known.outcome : refusal('id-in-use')

    const first = { gist, outcome: apply() }
    this.#firsts.set(key, first)
    const [oldest = key] = this.#firsts.keys()
    if (this.#firsts.size > IDS_KEPT) this.#firsts.delete(oldest)
    const outcome = await first.outcome
    // A command that failed did nothing, so its id may be used again.
    if (outcome && 'ok' in outcome) this.#firsts.delete(key)
    else if (outcome && 'data' in outcome) this.#keepData(first, JSON.stringify(outcome).length)
    return outcome
  }

  /** Past the limit, the oldest data goes. Its id stays, so that a repeat is still not applied. */
  #keepData(first: First, bytes: number): void {
    this.#dataBytes.set(first, bytes)
    this.#totalBytes += bytes
    for (const [old, oldBytes] of this.#dataBytes) {
      if (this.#totalBytes <= DATA_BYTES_KEPT && this.#dataBytes.size <= IDS_KEPT) return
      old.outcome = Promise.resolve(refusal('reply-forgotten'))
      this.#dataBytes.delete(old)
      this.#totalBytes -= oldBytes
    }
  }
}

/** V8 keeps the whole of a long string for as long as any slice of it. */
function copyOf(slice: string): string {
  return JSON.parse(JSON.stringify(slice)) as string
}
