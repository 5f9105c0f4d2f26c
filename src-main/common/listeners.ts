/** A list of listeners. `add` returns the function that removes one. */
export class Listeners<Event = void> {
  readonly #listeners = new Set<(event: Event) => unknown>()

  get size(): number {
    return this.#listeners.size
  }

  add(listener: (event: Event) => unknown): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  emit(event: Event): void {
    for (const listener of [...this.#listeners]) listener(event)
  }

  /** Resolves once the work of every asynchronous listener is done. */
  async emitAndWait(event: Event): Promise<void> {
    await Promise.all([...this.#listeners].map((listener) => listener(event)))
  }
}
