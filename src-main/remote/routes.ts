import type { IncomingMessage, RequestListener } from 'node:http'
import type { Principal } from '../arcade/roles'
import { failure, type Reply } from '../protocol/replies'
import type { View } from '../protocol/view'
import { NOT_JSON, parseJson, pathOf, type Api } from './api'
import { sendFailure, sendJson } from './http-replies'
import { readPageFile, type PageFile } from './page-files'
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

  async function answer(request: IncomingMessage): Promise<PageFile | View | Reply> {
    const foreign = refuseForeign(request.headers)
    if (foreign) return foreign

    const path = pathOf(request.url)
    const reads = request.method === 'GET' || request.method === 'HEAD'
    if (reads && !path.startsWith('/api/')) return (await readPageFile(pageDir, path)) ?? NOT_FOUND

    const principal = tokens.identify(bearerToken(request))
    if (!principal) return UNAUTHORIZED
    // Counted after the token, so that a stranger cannot use up the operator's allowance.
    const tooMany = overLimit()
    if (tooMany) return tooMany

    if (reads && path === '/api/view') return door.view(principal)
    if (request.method === 'POST' && path === '/api/command') return postCommand(principal, request)
    return NOT_FOUND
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
    answer(request).then(
      (result) => {
        if ('headers' in result) response.writeHead(200, result.headers).end(result.body)
        else if ('error' in result) sendFailure(response, result)
        else sendJson(response, result)
      },
      (error: unknown) => {
        // A client that hung up mid-request is no fault of ours, and cannot be answered.
        if (request.errored) return
        api.log(`A request failed: ${String(error)}`)
        sendFailure(response, failure('internal', 'The console failed. Its log says why.'))
      },
    )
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
