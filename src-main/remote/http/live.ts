import pLimit from 'p-limit'
import type { RawData, WebSocket } from 'ws'
import { z } from 'zod'
import type { Principal } from '../../arcade/dispatch/rights'
import { Alarm } from '../../common/timers'
import { CLOSE_UNAUTHORIZED, type LiveHello, type LiveMessage } from '../../protocol/link'
import type { Reply } from '../../protocol/replies'
import { INTERNAL, NOT_JSON, parseJson, type Api } from './api'
import { Bucket } from './limits'
import { UNAUTHORIZED, type TokenHolder } from './tokens'

/** The close code for a token that came too late. Unlike after a wrong token, the client may retry. */
const CLOSE_HELLO_TIMEOUT = 4408
const CLOSE_REPLACED = 4409
const CLOSE_TOO_LARGE = 1009

const helloSchema: z.ZodType<LiveHello> = z.object({
  token: z.string(),
  screen: z.boolean().optional(),
})
const idSchema = z.object({ id: z.union([z.string().max(128), z.number()]) })

/** Handles one WebSocket on /api/live. Its first message must give a token; the rest are commands. */
export function acceptLive(socket: WebSocket, api: Api): void {
  const { clock, limits, tokens } = api
  const helloTimeout = new Alarm(clock)
  helloTimeout.set(limits.helloTimeoutMs, () => {
    socket.removeAllListeners('message')
    socket.close(CLOSE_HELLO_TIMEOUT, 'Send {"token":"..."} first.')
  })
  socket.on('close', () => helloTimeout.clear())
  // ws has already closed the socket with the fitting code, such as 1009 for a long message.
  socket.on('error', () => undefined)

  socket.once('message', (data) => {
    helloTimeout.clear()
    const { token = '', screen } = helloSchema.safeParse(decode(data)).data ?? {}
    const isExchanged = screen && tokens.identify(token)?.principal.role === 'operator'
    if (isExchanged) send(socket, { type: 'token', token: tokens.screen })
    const holder = tokens.identify(isExchanged ? tokens.screen : token)
    if (!holder) {
      socket.close(CLOSE_UNAUTHORIZED, UNAUTHORIZED.error.message)
      return
    }
    addSocket(socket, holder, api)
    sendViews(socket, holder.principal, api)
    answerCommands(socket, holder, api)
    dropWhenSilent(socket, api)
  })
}

function addSocket(socket: WebSocket, holder: TokenHolder, { sessions }: Api): void {
  const { sockets, allowance } = holder
  const [oldest] = sockets
  if (oldest && sockets.size >= allowance.sockets) {
    sockets.delete(oldest)
    oldest.close(CLOSE_REPLACED, 'This token has opened too many sockets.')
  }
  sockets.add(socket)
  sessions?.notePresence(holder)
  socket.on('close', () => {
    sockets.delete(socket)
    sessions?.notePresence(holder)
  })
}

/** Sends one view at a time. Changes made while one is being sent go together in the next. */
function sendViews(socket: WebSocket, principal: Principal, { dispatcher }: Api): void {
  let sending = false
  let changed = true

  function flush(): void {
    if (sending || !changed) return
    sending = true
    changed = false
    send(socket, { type: 'view', view: dispatcher.view(principal) }, () => {
      sending = false
      flush()
    })
  }

  const unwatch = dispatcher.onChange(principal, () => {
    changed = true
    flush()
  })
  socket.on('close', unwatch)
  flush()
}

function answerCommands(socket: WebSocket, holder: TokenHolder, api: Api): void {
  const { principal, allowance } = holder
  // Each operator socket has its own rate limit, so that a busy script cannot hold up another. A
  // phone's sockets share one.
  const bucket = principal.role === 'operator' ? new Bucket(api.clock, allowance) : holder.bucket
  const dropIfUnread = (): void => {
    if (socket.bufferedAmount > allowance.unreadBytes) socket.terminate()
  }
  const replyQueue = pLimit(1)
  const onError = (error: unknown): Reply => {
    api.log(`A command failed: ${String(error)}`)
    return INTERNAL
  }

  // Pongs to a client that never reads would pile up like replies.
  socket.on('ping', dropIfUnread)
  socket.on('message', (data) => {
    // A signed-out client can go on sending for as long as it ignores the close.
    if (!holder.sockets.has(socket)) return
    if (Buffer.isBuffer(data) && data.length > allowance.commandBytes) {
      socket.close(CLOSE_TOO_LARGE, `A command may have at most ${allowance.commandBytes} bytes.`)
      return
    }
    const command = decode(data)
    const id = idSchema.safeParse(command).data?.id
    // Dispatched at once, because a press is timed on arrival. Only the replies wait their turn.
    const reply = Promise.resolve(
      bucket.take() ??
        (command === undefined ? NOT_JSON : api.dispatcher.dispatch(principal, command)),
    ).catch(onError)
    replyQueue(async () => {
      send(socket, { type: 'reply', id, ...(await reply) })
      dropIfUnread()
    }).catch((error: unknown) => send(socket, { type: 'reply', id, ...onError(error) }))
  })
}

function dropWhenSilent(socket: WebSocket, { clock, limits }: Api): void {
  let answered = true
  const nextPing = new Alarm(clock)
  nextPing.set(limits.pingEveryMs, check)

  function check(): void {
    if (!answered) {
      socket.terminate()
      return
    }
    answered = false
    socket.ping()
    nextPing.set(limits.pingEveryMs, check)
  }

  socket.on('pong', () => (answered = true))
  socket.on('close', () => nextPing.clear())
}

function send(socket: WebSocket, message: LiveMessage, onSent?: () => void): void {
  if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message), onSent)
}

function decode(data: RawData): unknown {
  return Buffer.isBuffer(data) ? parseJson(data.toString()) : undefined
}
