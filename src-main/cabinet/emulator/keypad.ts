import type { Key } from '../../protocol/parts'
import type { Chip } from './chip'
import { Contact } from './contact'
import type { Level, Pin } from './pins'

const LAYOUT: Key[][] = [
  ['1', '2', '3'],
  ['4', '5', '6'],
  ['7', '8', '9'],
  ['back', '0', 'enter'],
]

/** A matrix with no diodes: a closed key simply joins its row to its column, so it can ghost. */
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
