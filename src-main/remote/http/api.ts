import { STATUS_CODES, type ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Dispatcher } from '../../arcade/dispatch/dispatcher'
import type { Clock } from '../../common/clock'
import { failure, type Failure, type FailureCode } from '../../protocol/refusals'
import type { PhoneSessions } from '../phones/phone-sessions'
import type { Limits } from './limits'
import type { Tokens } from './tokens'

/** What the HTTP routes and the WebSocket both need. */
export interface Api {
  dispatcher: Dispatcher
  clock: Clock
  tokens: Tokens
  limits: Limits
  /** Left out where phones cannot join. */
  sessions?: PhoneSessions
  /** The folder of the built pages. */
  pageDir: string
  log: (line: string) => void
}

export const NOT_JSON = failure('bad-command', 'A command is JSON, such as {"type":"next"}.')
export const INTERNAL = failure('internal', 'The console failed. Its log says why.')

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function pathOf(url = '/'): string {
  return url.replace(/\?.*/s, '')
}

const STATUS: Record<FailureCode, number> = {
  'bad-command': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'too-large': 413,
  'too-many': 429,
  internal: 500,
  disconnected: 503,
}

const JSON_TYPE = 'application/json; charset=utf-8'

export function sendJson(response: ServerResponse, body: unknown, status = 200): void {
  response.writeHead(status, {
    'Content-Type': JSON_TYPE,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  })
  response.end(JSON.stringify(body))
}

export function sendFailure(response: ServerResponse, failure: Failure): void {
  const { code } = failure.error
  if (code === 'unauthorized') response.setHeader('WWW-Authenticate', 'Bearer')
  if (code === 'too-many') response.setHeader('Retry-After', '1')
  sendJson(response, failure, STATUS[code])
}

/** Writes a failure straight to a socket: for a refused upgrade, or a request that Node cannot parse. */
export function endWithFailure(connection: Duplex, failure: Failure): void {
  const status = STATUS[failure.error.code]
  const body = JSON.stringify(failure)
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    `Content-Type: ${JSON_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ]
  connection.on('error', () => connection.destroy())
  connection.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => connection.destroy())
}
