import type { Key } from '../../protocol/parts'
import type { InputWiring } from '../../protocol/wiring'
import type { Chip } from './chip'
import type { Level, Pin } from './pins'

/** A button, key or switch. `bounceMs` lists the times after a change at which the contact flips again. */
export class Contact {
  /** The position that it was last set to, ignoring bounce. */
  isClosed = false
  readonly #chip: Chip
  readonly #touch: (closed: boolean) => void

  constructor(chip: Chip, touch: (closed: boolean) => void) {
    this.#chip = chip
    this.#touch = touch
  }

  set(closed: boolean, bounceMs: number[] = []): void {
    this.isClosed = closed
    this.#touch(closed)
    for (const [index, afterMs] of bounceMs.entries()) {
      const endsAsSet = index % 2 === 1 || index === bounceMs.length - 1
      this.#chip.at(this.#chip.nowMs + afterMs, () => this.#touch(endsAsSet ? closed : !closed))
    }
  }

  tap(holdMs: number, bounceMs: number[] = []): void {
    this.set(true, bounceMs)
    this.#chip.at(this.#chip.nowMs + holdMs, () => this.set(false, bounceMs))
  }
}

/** A contact between a pin and ground or 5 V. */
export function contactOn(chip: Chip, pin: Pin, wiring: Omit<InputWiring, 'pin'>): Contact {
  const { active, pullUp } = wiring
  // A circuit that asks for no pull-up has a resistor of its own.
  const resistor = active === 'low' ? 'high' : 'low'
  const resting = pullUp ? null : resistor
  pin.hold(resting)
  return new Contact(chip, (closed) => pin.hold(closed ? active : resting))
}

const LAYOUT: Key[][] = [
  ['1', '2', '3'],
  ['4', '5', '6'],
  ['7', '8', '9'],
  ['back', '0', 'enter'],
]

/** A key matrix with no diodes: a key joins its row to its column, so three keys can fake a fourth. */
export class KeypadModel {
  readonly #pins: Pin[]
  readonly #keys = new Map<Key, Contact>()
  readonly #joins = new Set<Pin[]>()

  constructor(chip: Chip, rows: Pin[], columns: Pin[]) {
    this.#pins = [...rows, ...columns]
    for (const [y, row] of rows.entries()) {
      for (const [x, column] of columns.entries()) {
        const key = LAYOUT[y]?.[x]
        const join = [row, column]
        if (key) this.#keys.set(key, new Contact(chip, (closed) => this.#touch(join, closed)))
      }
    }
    for (const pin of this.#pins) {
      pin.onChange(() => {
        if (this.#joins.size > 0) this.#settle()
      })
    }
  }

  set(key: Key, closed: boolean, bounceMs?: number[]): void {
    this.#keys.get(key)?.set(closed, bounceMs)
  }

  tap(key: Key, holdMs: number, bounceMs?: number[]): void {
    this.#keys.get(key)?.tap(holdMs, bounceMs)
  }

  #touch(join: Pin[], closed: boolean): void {
    if (closed) this.#joins.add(join)
    else this.#joins.delete(join)
    this.#settle()
  }

  #settle(): void {
    for (const pin of this.#pins) pin.hold(levelOf(this.#joinedTo(pin)))
  }

  #joinedTo(pin: Pin): Pin[] {
    const net = new Set([pin])
    for (const reached of net) {
      for (const join of this.#joins) {
        if (join.includes(reached)) for (const end of join) net.add(end)
      }
    }
    net.delete(pin)
    return [...net]
  }
}

function levelOf(net: Pin[]): Level | null {
  if (net.some((pin) => pin.output === 'low')) return 'low'
  return net.some((pin) => pin.output === 'high' || pin.isPulledUp) ? 'high' : null
}
