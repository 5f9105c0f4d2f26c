import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { Socket } from 'node:net'
import { WebSocketServer } from 'ws'
import { failure } from '../../protocol/refusals'
import { endWithFailure, pathOf, type Api } from './api'
import { LIMITS } from './limits'
import { listen, LOOPBACK } from './listen'
import { acceptLive } from './live'
import { NOT_FOUND, PHONE_PAGE, refuseForeign, routes } from './routes'
import { Tokens } from './tokens'

export interface ServerOptions
  extends Omit<Api, 'limits' | 'tokens'>, Partial<Pick<Api, 'limits' | 'tokens'>> {
  /** Undefined means the default port, or any free one if that is taken. */
  port: number | undefined
}

export interface RemoteServer extends HttpListener {
  /** The page's address, with the operator's token. */
  url: string
}

/** The operator's server, on the loopback address. Throws `ListenError`. */
export async function openServer(options: ServerOptions): Promise<RemoteServer> {
  const { port, limits = LIMITS, tokens = new Tokens(options.clock, limits), ...rest } = options
  const listener = await openListener({ ...rest, limits, tokens }, LOOPBACK, port)
  return { ...listener, url: `http://${LOOPBACK}:${listener.port}/#token=${tokens.operator}` }
}

export interface HttpListener {
  address: string
  port: number
  close(): Promise<void>
}

/** Serves the pages, the API and /api/live on one address. Throws `ListenError`. */
export async function openListener(
  api: Api,
  address: string,
  askedPort: number | undefined,
): Promise<HttpListener> {
  const { limits, log } = api
  const isLan = address !== LOOPBACK

  const http = createServer(
    // A missing Host is refused by the routes, in the same shape as every other failure.
    { requestTimeout: limits.requestTimeoutMs, requireHostHeader: false },
    limitInFlight(routes(api, isLan ? PHONE_PAGE : '/'), limits.requestsInFlight),
  )
  http.timeout = limits.idleTimeoutMs
  http.maxConnections = isLan ? limits.lanConnections : limits.connections
  if (isLan) limitEachAddress(http, limits.lanConnectionsPerAddress)
  http.on('clientError', (error, connection) => {
    endWithFailure(connection, failure('bad-command', `Not a valid request: ${error.message}.`))
  })

  const live = new WebSocketServer({ noServer: true, maxPayload: limits.commandBytes })
  live.on('wsClientError', (error, connection) => {
    endWithFailure(connection, failure('bad-command', `Not a valid WebSocket: ${error.message}.`))
  })
  http.on('upgrade', (request, connection, head) => {
    const refusal =
      refuseForeign(request) ?? (pathOf(request.url) === '/api/live' ? undefined : NOT_FOUND)
    if (refusal) endWithFailure(connection, refusal)
    else live.handleUpgrade(request, connection, head, (socket) => acceptLive(socket, api))
  })

  const port = await listen(http, askedPort, address)
  http.on('error', (error) => log(`The server could not take a connection: ${error.message}`))

  return {
    address,
    port,
    async close() {
      const closed = once(http.close(), 'close')
      http.closeAllConnections()
      for (const socket of live.clients) socket.terminate()
      await closed
    },
  }
}

/** Drops a connection with too many requests in progress, since each unread reply takes memory. */
function limitInFlight(answer: RequestListener, most: number): RequestListener {
  const inFlight = new WeakMap<Socket, number>()
  return (request, response) => {
    const { socket } = request
    function count(change: number): number {
      const total = (inFlight.get(socket) ?? 0) + change
      inFlight.set(socket, total)
      return total
    }
    if (count(1) > most) socket.destroy()
    if (socket.destroyed) return
    response.on('close', () => count(-1))
    response.on('timeout', () => {
      // A client that waits for a slow command is not the idle one.
      if (response.headersSent || !request.complete) socket.destroy()
    })
    answer(request, response)
  }
}

function limitEachAddress(http: Server, most: number): void {
  const open = new Map<string | undefined, number>()
  http.on('connection', (connection) => {
    const from = connection.remoteAddress
    function count(change: number): number {
      const total = (open.get(from) ?? 0) + change
      if (total > 0) open.set(from, total)
      else open.delete(from)
      return total
    }
    connection.on('close', () => count(-1))
    if (count(1) > most) connection.destroy()
  })
}
