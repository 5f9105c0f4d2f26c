/** Those who want to hear of something. */
export class Listeners<News = void> {
  readonly #listeners = new Set<(news: News) => void>()

  /** Returns the undo. */
  add(listener: (news: News) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  emit(news: News): void {
    for (const listener of [...this.#listeners]) listener(news)
  }
}
