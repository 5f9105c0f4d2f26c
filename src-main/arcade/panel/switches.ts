import { BLOCKS, type Block, type PanelView } from '../../protocol/parts'
import { gameOf, type Match } from '../match/match'
import type { Cabinet, Emulator } from './cabinet'

/** Decides which set of the nine switches counts: the game's own layout, the wired ones, or the screen's. */
export class Switches {
  readonly #cabinet: Cabinet
  /** The closed switches: the wired ones, or else those last set on the screen. */
  #closed: Block[] = []

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet
  }

  /** The closed switches, or null where none are wired. */
  get wired(): Block[] | null {
    return this.#cabinet.board().wired.includes('switches') ? this.#closed : null
  }

  get emulator(): Emulator | null {
    return (this.wired && this.#cabinet.emulator?.()) ?? null
  }

  hear(closed: Block[]): void {
    this.#closed = closed
  }

  /** Gives the layout with one switch set from the screen; null where the board's switches rule. */
  set(match: Match | null, block: Block, closed: boolean): Block[] | null {
    const dealt = dealtIn(match)
    if (this.wired && !dealt) return null
    const before = dealt ?? this.#closed
    const layout = BLOCKS.filter((each) => (each === block ? closed : before.includes(each)))
    if (!this.wired) this.#closed = layout
    return layout
  }

  view(match: Match | null): Pick<PanelView, 'switches' | 'switchesSettable'> {
    const dealt = dealtIn(match)
    const emulated = dealt ? undefined : this.emulator?.panel().switches
    return {
      switches: emulated ?? BLOCKS.map((block) => (dealt ?? this.#closed).includes(block)),
      switchesSettable: dealt !== null || !this.wired || this.emulator !== null,
    }
  }
}

function dealtIn(match: Match | null): Block[] | null {
  return (match && gameOf(match).layout?.(match.state)) ?? null
}
