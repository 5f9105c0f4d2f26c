import { once } from 'node:events'
import { createServer } from 'node:http'
import { WebSocketServer } from 'ws'
import type { Clock } from '../arcade/clock'
import type { Door } from '../arcade/door'
import { failure } from '../protocol/replies'
import { pathOf, type Api } from './api'
import { endWithFailure } from './http-replies'
import { LIMITS, type Limits } from './limits'
import { listen, LOOPBACK } from './listen'
import { acceptLive } from './live'
import { NOT_FOUND, routes } from './routes'
import { refuseForeign } from './same-origin'
import { issueTokens } from './tokens'

export interface ServerOptions {
  door: Door
  clock: Clock
  /** The built page. */
  pageDir: string
  /** Undefined for the default port, or a free one if that is taken. */
  port: number | undefined
  log: (line: string) => void
  limits?: Limits
}

export interface RemoteServer {
  /** The page's address, with the operator's token. */
  url: string
  close(): Promise<void>
}

/** Serves the page, the API and /api/live on the loopback address. Throws `ListenError`. */
export async function openServer(options: ServerOptions): Promise<RemoteServer> {
  const { door, clock, pageDir, log, limits = LIMITS } = options
  const api: Api = { door, clock, log, limits, tokens: issueTokens() }

  const http = createServer(
    // A missing Host is refused by the routes, in the same shape as every other failure.
    { requestTimeout: limits.requestTimeoutMs, requireHostHeader: false },
    routes(api, pageDir),
  )
  http.maxConnections = limits.connections
  http.on('clientError', (error, connection) => {
    endWithFailure(connection, failure('bad-command', `Not a valid request: ${error.message}.`))
  })

  const live = new WebSocketServer({ noServer: true, maxPayload: limits.commandBytes })
  live.on('wsClientError', (error, connection) => {
    endWithFailure(connection, failure('bad-command', `Not a valid WebSocket: ${error.message}.`))
  })
  http.on('upgrade', (request, connection, head) => {
    const refusal =
      refuseForeign(request.headers) ??
      (pathOf(request.url) === '/api/live' ? undefined : NOT_FOUND)
    if (refusal) endWithFailure(connection, refusal)
    else live.handleUpgrade(request, connection, head, (socket) => acceptLive(socket, api))
  })

  const port = await listen(http, options.port)
  http.on('error', (error) => log(`The server could not take a connection: ${error.message}`))

  return {
    url: `http://${LOOPBACK}:${port}/#token=${api.tokens.operator}`,
    async close() {
      const closed = once(http.close(), 'close')
      http.closeAllConnections()
      for (const socket of live.clients) socket.terminate()
      await closed
    },
  }
}
