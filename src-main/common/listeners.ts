/** Those who want to hear of something. */
export class Watchers<News = void> {
  readonly #watchers = new Set<(news: News) => void>()

  /** Returns the undo. */
  add(watcher: (news: News) => void): () => void {
    this.#watchers.add(watcher)
    return () => void this.#watchers.delete(watcher)
  }

  tell(news: News): void {
    for (const watcher of [...this.#watchers]) watcher(news)
  }
}
