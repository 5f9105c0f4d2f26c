import { endpointOf, isEncrypted, parseBroker } from './broker'

const MAX_REDIRECTS = 3

const placeOf = (url: string): string => JSON.stringify(endpointOf(url)).toLowerCase()

/** Which address the bridge should be at: the first, or one that it was redirected to. */
export class Route {
  readonly #first: string
  #url: string
  /** Where it has been since a connection last held. */
  #passed: string[] = []
  #failed: string | undefined

  constructor(first: string) {
    this.#first = this.#url = first
  }

  get url(): string {
    return this.#url
  }

  get redirectedTo(): string | null {
    return this.#url === this.#first ? null : this.#url
  }

  /** Moves on, unless it is already there or gives the reason why not. */
  redirect(text: string, isRetained: boolean): 'moved' | 'there' | { refusal: string } {
    const url = parseBroker(text)?.url
    if (!url) return { refusal: "it is not a broker's address" }
    const place = placeOf(url)
    if (place === placeOf(this.#url)) return 'there'
    if (isEncrypted(this.#url) && !isEncrypted(url)) return { refusal: `${url} is not encrypted` }
    if (this.#passed.includes(place)) return { refusal: `${url} leads round in a circle` }
    if (this.#passed.length >= MAX_REDIRECTS) return { refusal: `${url} is one too many in a row` }
    // It would be waiting again after every return.
    if (isRetained && place === this.#failed) return { refusal: `${url} has already failed` }
    this.#passed.push(placeOf(this.#url))
    this.#url = url
    return 'moved'
  }

  settle(): void {
    this.#passed = []
  }

  goBack(hasFailed: boolean): void {
    if (hasFailed && this.redirectedTo) this.#failed = placeOf(this.#url)
    this.#url = this.#first
    this.#passed = []
  }
}
