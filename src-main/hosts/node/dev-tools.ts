import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'

interface Message {
  id?: number
  method?: string
  result?: unknown
  error?: { message: string }
}

/** The little of Chromium's DevTools protocol that a kiosk needs: JSON, ended by NUL, on pipes. */
export class DevTools {
  readonly #requests: Writable
  readonly #waiting = new Map<number, (answer: Message) => void>()
  #lastId = 0

  constructor(requests: Writable, answers: Readable, onEvent: (name: string) => void) {
    this.#requests = requests
    // A broken pipe means that Chromium has gone, which its exit tells.
    for (const pipe of [requests, answers]) pipe.on('error', () => undefined)
    let rest = ''
    answers.setEncoding('utf8').on('data', (chunk: string) => {
      const texts = (rest + chunk).split('\0')
      rest = texts.pop() ?? ''
      for (const text of texts) {
        const message = JSON.parse(text) as Message
        if (message.method) onEvent(message.method)
        if (message.id === undefined) continue
        this.#waiting.get(message.id)?.(message)
        this.#waiting.delete(message.id)
      }
    })
  }

  #call(method: string, params: object, sessionId?: string): Promise<unknown> {
    const id = ++this.#lastId
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result),
      )
      this.#requests.write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    })
  }

  async evaluate(expression: string, sessionId: string): Promise<unknown> {
    const answer = await this.#call('Runtime.evaluate', { expression }, sessionId)
    return (answer as { result: { value?: unknown } }).result.value
  }

  /** Shows the address in the first tab, and resolves with that tab's session id. */
  async openPage(url: string): Promise<string> {
    const { targetInfos } = (await this.#call('Target.getTargets', {})) as {
      targetInfos: { type: string; targetId: string }[]
    }
    const targetId = targetInfos.find(({ type }) => type === 'page')?.targetId
    if (!targetId) return sleep(100).then(() => this.openPage(url))
    const attached = await this.#call('Target.attachToTarget', { targetId, flatten: true })
    const { sessionId } = attached as { sessionId: string }
    await this.#call('Inspector.enable', {}, sessionId)
    // In place of the blank page, or a mouse's Back button would lead to it.
    await this.evaluate(`location.replace(${JSON.stringify(url)})`, sessionId)
    return sessionId
  }
}
