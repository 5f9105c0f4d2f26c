import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { itemAt } from './lists'

/** A random generator's position, as plain JSON. */
export type DiceState = readonly number[]

export function seedDice(seed: number): DiceState {
  const generator = xoroshiro128plus(seed)
  // Neighbouring seeds begin with nearly the same numbers; a jump mixes them.
  generator.jump()
  return generator.getState()
}

/** A random generator for one step of a game: make it from the saved state, roll, and save its `state` again. */
export class Dice {
  readonly #generator: ReturnType<typeof xoroshiro128plus>

  constructor(state: DiceState) {
    this.#generator = xoroshiro128plusFromState(state)
  }

  get state(): DiceState {
    return this.#generator.getState()
  }

  /** A whole number; both ends are included. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max)
  }

  seed(): number {
    return this.between(0, 0x7fffffff)
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1))
  }

  /** So many different items, in random order. */
  draw<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items]
    return Array.from({ length: count }).flatMap(() =>
      left.splice(this.between(0, left.length - 1), 1),
    )
  }
}
