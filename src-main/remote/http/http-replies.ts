import { STATUS_CODES, type ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Failure, FailureCode } from '../../protocol/refusals'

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
