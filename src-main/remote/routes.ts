import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import type { Principal } from '../arcade/door'
import { failure, type Failure, type Reply } from '../protocol/replies'
import { NOT_JSON, parseJson, pathOf, type Api } from './api'
import { sendFailure, sendJson } from './http-replies'
import { readPageFile } from './page-files'
import { rateLimit } from './rate-limit'
import { refuseForeign } from './same-origin'
import { UNAUTHORIZED } from './tokens'

export const NOT_FOUND = failure(
  'not-found',
  'Nothing is here. The API is GET /api/view, POST /api/command and the WebSocket /api/live.',
)

/** The page is open to all on this machine; the API needs a token. */
export function routes(api: Api, pageDir: string): RequestListener {
  const { door, tokens, limits } = api
  const overLimit = rateLimit(api.clock, limits)

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refuse = (why: Failure): void => sendFailure(response, why)
    const foreign = refuseForeign(request.headers)
    if (foreign) return refuse(foreign)

    const path = pathOf(request.url)
    if (!path.startsWith('/api/')) return servePage(request.method, path, response)

    const principal = tokens.identify(bearerToken(request))
    if (!principal) return refuse(UNAUTHORIZED)
    // Counted after the token, so that a stranger cannot use up the operator's allowance.
    const tooMany = overLimit()
    if (tooMany) return refuse(tooMany)

    if (request.method === 'GET' && path === '/api/view') {
      return sendJson(response, door.view(principal))
    }
    if (request.method === 'POST' && path === '/api/command') {
      const reply = await postCommand(principal, request)
      return reply.ok ? sendJson(response, reply) : refuse(reply)
    }
    return refuse(NOT_FOUND)
  }

  async function servePage(method = '', path: string, response: ServerResponse): Promise<void> {
    const file = ['GET', 'HEAD'].includes(method) ? await readPageFile(pageDir, path) : undefined
    if (file) response.writeHead(200, file.headers).end(file.body)
    else sendFailure(response, NOT_FOUND)
  }

  async function postCommand(principal: Principal, request: IncomingMessage): Promise<Reply> {
    const body = await readBody(request, limits.commandBytes)
    if (body === undefined) {
      return failure('too-large', `A command may have at most ${limits.commandBytes} bytes.`)
    }
    const command = parseJson(body)
    return command === undefined ? NOT_JSON : door.dispatch(principal, command)
  }

  return (request, response) => {
    route(request, response).catch((error: unknown) => {
      // A client that hung up mid-request is no fault of ours, and cannot be answered.
      if (request.errored) return
      api.log(`A request failed: ${String(error)}`)
      if (response.headersSent) response.destroy()
      else sendFailure(response, failure('internal', 'The console failed. Its log says why.'))
    })
  }
}

function bearerToken(request: IncomingMessage): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? ''
}

/** Undefined as soon as the body is too long. The rest is discarded, so the refusal arrives. */
function readBody(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > maxBytes) resolve(undefined)
    const chunks: Buffer[] = []
    let bytes = 0
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length
      if (bytes > maxBytes) resolve(undefined)
      else chunks.push(chunk)
    })
    request.on('end', () => resolve(Buffer.concat(chunks).toString()))
    request.on('error', reject)
  })
}
