import type { IncomingMessage, RequestListener } from 'node:http'
import { z } from 'zod'
import type { Joined } from '../../protocol/phones'
import { failure, type Failure } from '../../protocol/refusals'
import type { Reply } from '../../protocol/replies'
import type { View } from '../../protocol/view'
import { PHONES_OFF } from '../phones/phone-sessions'
import { INTERNAL, NOT_JSON, parseJson, pathOf, sendFailure, sendJson, type Api } from './api'
import { readPageFile, type PageFile } from './page-files'
import { UNAUTHORIZED, type TokenHolder } from './tokens'

export const NOT_FOUND = failure(
  'not-found',
  'Nothing is here. The API is GET /api/view, POST /api/command, POST /api/join and the WebSocket /api/live.',
)

export const PHONE_PAGE = '/phone/index.html'

const joinSchema = z.object({ code: z.string() })

/** The pages and joining are open to all; the rest needs a token. `home` is the page at /. */
export function routes(api: Api, home: string): RequestListener {
  const { dispatcher, tokens, limits, pageDir } = api
  const pages = new Map([
    ['/', home],
    ['/join', PHONE_PAGE],
  ])

  async function answer(request: IncomingMessage): Promise<PageFile | View | Reply | Joined> {
    const foreign = refuseForeign(request)
    if (foreign) return foreign

    const path = pathOf(request.url)
    const reads = request.method === 'GET' || request.method === 'HEAD'
    if (reads && !path.startsWith('/api/')) {
      return (await readPageFile(pageDir, pages.get(path) ?? path)) ?? NOT_FOUND
    }
    if (request.method === 'POST' && path === '/api/join') return postJoin(request)

    const holder = tokens.identify(bearerToken(request))
    if (!holder) return UNAUTHORIZED
    // The rate is checked after the token, so that a stranger cannot use up the operator's
    // allowance.
    const tooMany = holder.bucket.take()
    if (tooMany) return tooMany

    if (reads && path === '/api/view') return dispatcher.view(holder.principal)
    if (request.method === 'POST' && path === '/api/command') return postCommand(holder, request)
    return NOT_FOUND
  }

  async function postCommand(
    { principal, allowance }: TokenHolder,
    request: IncomingMessage,
  ): Promise<Reply> {
    const body = await readBody(request, allowance.commandBytes)
    if (body === undefined) return tooLarge(allowance.commandBytes)
    // The token may have been revoked while the body was on its way.
    if (!tokens.identify(bearerToken(request))) return UNAUTHORIZED
    const command = parseJson(body)
    return command === undefined ? NOT_JSON : dispatcher.dispatch(principal, command)
  }

  async function postJoin(request: IncomingMessage): Promise<Joined | Failure> {
    const body = await readBody(request, limits.phone.commandBytes)
    if (body === undefined) return tooLarge(limits.phone.commandBytes)
    const code = joinSchema.safeParse(parseJson(body)).data?.code
    if (code === undefined) return failure('bad-command', 'To join, send {"code":"..."}.')
    const address = request.socket.remoteAddress ?? ''
    return api.sessions?.join(code, address, bearerToken(request)) ?? PHONES_OFF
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
        sendFailure(response, INTERNAL)
      },
    )
  }
}

function tooLarge(maxBytes: number): Failure {
  return failure('too-large', `A command may have at most ${maxBytes} bytes.`)
}

function bearerToken(request: IncomingMessage): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? ''
}

/**
 * Resolves with undefined once the body is too long. The rest is read and dropped, so our reply
 * gets through.
 */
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

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]']

/** Refuses requests from other web sites. Host exposes DNS rebinding, and Origin a foreign page. */
export function refuseForeign({ headers, socket }: IncomingMessage): Failure | undefined {
  const host = headers.host?.toLowerCase() ?? ''
  // Any port, since `ssh -L` may forward from another one.
  const name = host.replace(/:\d{1,5}$/, '')
  if (!LOOPBACK_NAMES.includes(name) && name !== socket.localAddress) {
    return failure(
      'forbidden',
      'The Host header is foreign. Use the address that the console shows.',
    )
  }
  if (headers.origin !== undefined && headers.origin.toLowerCase() !== `http://${host}`) {
    return failure('forbidden', "The Origin header is foreign. Only the console's page may call.")
  }
  return undefined
}
