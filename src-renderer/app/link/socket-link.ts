import ReconnectingWebSocket from 'partysocket/ws'
import type { Command } from '../../../src-main/protocol/commands'
import {
  CLOSE_UNAUTHORIZED,
  type CommandOf,
  type Link,
  type LinkStatus,
  type LiveHello,
  type LiveMessage,
} from '../../../src-main/protocol/link'
import { failure, type Failure } from '../../../src-main/protocol/refusals'
import type { Reply } from '../../../src-main/protocol/replies'
import { t } from '../../ui/words'
import { LinkState } from './link-state'

const RETRY = { minReconnectionDelay: 250, maxReconnectionDelay: 2000 }

interface SocketOptions {
  /** Makes this the link of the console's own page, and is given the token to use from then on. */
  onScreenToken?: (token: string) => void
  WebSocket?: unknown
}

/** The link over /api/live. It reconnects by itself until it is closed or its token is refused. */
export function socketLink(
  url: string,
  token: string,
  { onScreenToken, WebSocket }: SocketOptions = {},
): Link & { close(): void } {
  const socket = new ReconnectingWebSocket(url, [], { ...RETRY, WebSocket })
  const state = new LinkState()
  const awaitingReply: ((reply: Reply) => void)[] = []
  // Commands sent before the first connection are queued. After a lost connection they fail
  // instead, since a press replayed later would land at the wrong moment.
  let early: string[] | null = []

  function broken(): Failure {
    return state.status === 'unauthorized'
      ? failure('unauthorized', t('connection.failures.unauthorized'))
      : failure('disconnected', t('connection.failures.silent'))
  }

  function drop(next: LinkStatus) {
    early = null
    state.setStatus(next)
    for (const resolve of awaitingReply.splice(0)) resolve(broken())
  }

  socket.addEventListener('open', () => {
    socket.send(JSON.stringify({ token, screen: onScreenToken && true } satisfies LiveHello))
    for (const text of early ?? []) socket.send(text)
    early = null
  })

  socket.addEventListener('message', (event) => {
    const message = JSON.parse(String(event.data)) as LiveMessage
    if (message.type === 'reply') return awaitingReply.shift()?.(replyIn(message))
    if (message.type === 'token') return onScreenToken?.(message.token)
    state.show(message.view)
  })

  socket.addEventListener('close', ({ code }) => {
    if (state.status === 'unauthorized') return
    drop(code === CLOSE_UNAUTHORIZED ? 'unauthorized' : 'connecting')
    if (code === CLOSE_UNAUTHORIZED) socket.close()
  })

  return {
    send<Type extends Command['type']>(command: CommandOf<Type>) {
      const text = JSON.stringify(command)
      if (early) early.push(text)
      else if (socket.readyState === socket.OPEN) socket.send(text)
      else return Promise.resolve(broken())
      return new Promise<Reply>((resolve) => awaitingReply.push(resolve)) as Promise<Reply<Type>>
    },
    watch: state.watch,
    close() {
      drop(state.status)
      socket.close()
    },
  }
}

/** Strips the socket's own `type` and `id`, so that all three links give the same reply. */
function replyIn(message: Reply): Reply {
  if (!message.ok) return { ok: false, error: message.error }
  const { view } = message
  if (message.applied) return { ok: true, applied: true, data: message.data, view }
  const { code, values, reason } = message
  return { ok: true, applied: false, code, values, reason, view }
}
