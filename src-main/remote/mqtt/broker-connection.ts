import { randomBytes } from 'node:crypto'
import type { MqttClient } from 'mqtt'
import { endpointOf, userOf, type BridgeSetting } from './broker'
import type { Publisher } from './datastreams'

/** The keep-alive interval that Blynk asks for. */
const KEEP_ALIVE_SECONDS = 45
const CONNECT_TIMEOUT_MS = 10_000
const MAX_PAYLOAD_BYTES = 1024

export interface ConnectionEvents {
  onOpen(isSubscribed: boolean): void
  /** The topic is what follows `downlink/`. */
  onDownlink(topic: string, text: string, isRetained: boolean): void
  /** Called at most once, and never after `close`. */
  onLost(error?: Error): void
}

/** One try at one address. It never reconnects, and keeps nothing for later. */
export class BrokerConnection implements Publisher {
  readonly #root: string
  readonly #events: ConnectionEvents
  #client: MqttClient | undefined
  #isClosed = false

  constructor(url: string, setting: BridgeSetting, events: ConnectionEvents) {
    this.#root = setting.prefix && `${setting.prefix}/`
    this.#events = events
    this.#open(url, setting).catch((error: unknown) => this.#lose(error as Error))
  }

  send(name: string, value: number): boolean {
    if (!this.#client?.connected || this.#client.stream.writableNeedDrain) return false
    this.#client.publish(`${this.#root}ds/${name}`, String(value))
    return true
  }

  /** Says no goodbye, for which a broker that has hung could keep us waiting. */
  close(): void {
    this.#isClosed = true
    this.#client?.end(true)
  }

  async #open(url: string, setting: BridgeSetting): Promise<void> {
    const { default: mqtt } = await import('mqtt')
    if (this.#isClosed) return
    const { hostname, ...endpoint } = endpointOf(url)
    // An IPv6 address keeps its brackets only as part of a URL.
    const host = endpoint.protocol.startsWith('ws') ? hostname : hostname.replace(/^\[|\]$/g, '')
    const client = (this.#client = mqtt.connect({
      ...endpoint,
      host,
      hostname: host,
      username: userOf(setting.url),
      password: setting.password,
      clientId: `arcade-${randomBytes(8).toString('hex')}`,
      keepalive: KEEP_ALIVE_SECONDS,
      connectTimeout: CONNECT_TIMEOUT_MS,
      reconnectPeriod: 0,
      queueQoSZero: false,
      // Its debugging output would show the log-in.
      log: () => undefined,
    }))
    const downlink = `${this.#root}downlink/`
    client.on('error', (error) => this.#lose(error))
    client.on('close', () => this.#lose())
    client.on('connect', () => {
      client.subscribe(`${downlink}#`, { qos: 1 }, (error) => {
        if (!this.#isClosed && client.connected) this.#events.onOpen(!error)
      })
    })
    client.on('message', (topic, payload, { retain }) => {
      if (this.#isClosed || payload.length > MAX_PAYLOAD_BYTES) return
      this.#events.onDownlink(topic.slice(downlink.length), payload.toString().trim(), retain)
    })
  }

  #lose(error?: Error): void {
    if (this.#isClosed) return
    this.close()
    this.#events.onLost(error)
  }
}
