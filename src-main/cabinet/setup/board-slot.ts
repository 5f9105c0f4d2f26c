import { NO_BOARD, type CabinetEvent, type Emulator } from '../../arcade/panel/cabinet'
import type { Clock } from '../../common/clock'
import { causeOf } from '../../common/errors'
import type { BoardView } from '../../protocol/parts'
import { problem } from '../../protocol/refusals'
import type { Wiring } from '../../protocol/wiring'
import type { Connection } from '../drivers/connection'

export interface Attached {
  connection: Connection
  emulated?: { emulator: Emulator; close(): unknown }
}

export type Attach = (options: {
  board: string
  wiring: Wiring
  clock: Clock
  log: (line: string) => void
  onPanel: () => void
}) => Promise<Attached>

export interface SlotParts {
  attach: Attach
  clock: Clock
  log: (line: string) => void
}

/** Holds one connection at a time. The old one lets go of its port before the next is made. */
export class BoardSlot {
  readonly #parts: SlotParts
  readonly #onEvent: (event: CabinetEvent) => void
  #attached: Attached | null = null
  /** Shown while nothing is attached. */
  #vacancy = NO_BOARD
  #tenancy = new AbortController()
  #lastChange = Promise.resolve()

  constructor(parts: SlotParts, onEvent: (event: CabinetEvent) => void) {
    this.#parts = parts
    this.#onEvent = onEvent
  }

  get connection(): Connection | null {
    return this.#attached?.connection ?? null
  }

  get emulator(): Emulator | null {
    return this.#attached?.emulated?.emulator ?? null
  }

  get board(): BoardView {
    return this.connection?.board() ?? this.#vacancy
  }

  /** Resolves once the port is free. */
  empty(): Promise<void> {
    return this.#vacate(NO_BOARD)
  }

  fill(board: string, wiring: Wiring): void {
    if (board === 'none') {
      void this.empty()
      return
    }
    const vacated = this.#vacate(
      board === 'auto' ? NO_BOARD : { ...NO_BOARD, status: 'connecting', port: board },
    )
    const { signal } = this.#tenancy
    this.#lastChange = vacated.then(async () => {
      if (!signal.aborted) await this.#attach(board, wiring, signal)
    })
  }

  #vacate(vacancy: BoardView): Promise<void> {
    const old = this.#attached
    this.#tenancy.abort()
    this.#tenancy = new AbortController()
    this.#attached = null
    this.#vacancy = vacancy
    this.#lastChange = Promise.all([this.#lastChange, old && detach(old)]).then(() => undefined)
    this.#onEvent({ type: 'board' })
    return this.#lastChange
  }

  async #attach(board: string, wiring: Wiring, replaced: AbortSignal): Promise<void> {
    const { attach, clock, log } = this.#parts
    const tell = (event: CabinetEvent): void => {
      if (!replaced.aborted) this.#onEvent(event)
    }
    try {
      const onPanel = (): void => tell({ type: 'panel' })
      const attached = await attach({ board, wiring, clock, log, onPanel })
      if (replaced.aborted) {
        await detach(attached)
        return
      }
      this.#attached = attached
      attached.connection.listen(tell)
    } catch (error) {
      const failed = problem('internal', { cause: causeOf(error) })
      log(failed.message)
      if (!replaced.aborted) this.#vacancy = { ...NO_BOARD, problem: failed }
    }
    tell({ type: 'board' })
  }
}

async function detach({ connection, emulated }: Attached): Promise<void> {
  await connection.close()
  await emulated?.close()
}
