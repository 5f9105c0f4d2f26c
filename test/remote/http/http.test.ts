import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { serve } from '../../support/serve'

let host
beforeAll(async () => {
  host = await serve()
})
afterAll(() => host.stop())

/** Through node:http, since fetch would not send a Host of our choosing. */
function ask(path, { body, headers, token = host.token } = {}) {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST'
    const authorization = token ? { Authorization: `Bearer ${token}` } : {}
    request(host.origin, { path, method, headers: { ...authorization, ...headers } })
      .on('response', async (response) => {
        const isJson = response.headers['content-type'].startsWith('application/json')
        const body = await text(response)
        const { statusCode: status, headers } = response
        resolve({ status, headers, body: isJson ? JSON.parse(body) : body })
      })
      .on('error', reject)
      .end(body)
  })
}

const START = '{"type":"start","game":"rat-maze"}'
const UPGRADE = { Connection: 'Upgrade', Upgrade: 'websocket' }
const FOREIGN = { Origin: 'http://a.test' }
const LONG = START.padEnd(64 * 1024 + 1)
const CHUNKED = { 'Transfer-Encoding': 'chunked' }
const CODES = {
  400: 'bad-command',
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not-found',
  413: 'too-large',
}

describe('the HTTP API', () => {
  it.each([
    ['no token', 401, /token/, '/api/view', { token: '' }],
    ['a wrong token', 401, /token/, '/api/command', { token: 'f'.repeat(48), body: START }],
    ['a foreign Origin', 403, /Origin/, '/api/command', { headers: FOREIGN, body: START }],
    ['the Origin "null"', 403, /Origin/, '/api/view', { headers: { Origin: 'null' } }],
    [
      'another local site',
      403,
      /Origin/,
      '/api/view',
      { headers: { Origin: 'http://127.0.0.1:1' } },
    ],
    ['a foreign Host', 403, /Host/, '/api/command', { headers: { Host: 'a.test' }, body: START }],
    ['a look-alike Host', 403, /Host/, '/', { headers: { Host: 'localhost.a.test' } }],
    ['a foreign WebSocket', 403, /Origin/, '/api/live', { headers: { ...UPGRADE, ...FOREIGN } }],
    ['half a WebSocket handshake', 400, /Sec-WebSocket-Key/, '/api/live', { headers: UPGRADE }],
    ['a long body', 413, /65536 bytes/, '/api/command', { body: LONG }],
    ['a long body in chunks', 413, /65536 bytes/, '/api/command', { body: LONG, headers: CHUNKED }],
    ['broken JSON', 400, /JSON/, '/api/command', { body: '{"type":' }],
    ['an empty body', 400, /JSON/, '/api/command', { body: '' }],
    ['null', 400, /expected object/, '/api/command', { body: 'null' }],
    ['an unknown command', 400, /^type: /, '/api/command', { body: '{"type":"dance"}' }],
    [
      'an unknown game',
      400,
      /"chess"/,
      '/api/command',
      { body: '{"type":"start","game":"chess"}' },
    ],
    ['an unknown route', 404, /\/api\/view/, '/api/secrets', {}],
    ['a file outside the page', 404, /\/api\/view/, '/..%2Fmain%2Fcli.js', {}],
    ['a bad escape', 404, /\/api\/view/, '/%00%', {}],
  ])('refuses %s with %i, and carries on', async (_what, status, words, path, options) => {
    expect(await ask(path, options)).toMatchObject({
      status,
      body: { ok: false, error: { code: CODES[status], message: expect.stringMatching(words) } },
    })
    expect(await host.view()).toMatchObject({ game: null })
  })

  it('takes a body of exactly the limit', async () => {
    const body = '{"type":"pause"}'.padEnd(64 * 1024)
    expect(await ask('/api/command', { body })).toMatchObject({ status: 200, body: { ok: true } })
  })

  it('answers through a tunnel from another local port', async () => {
    const headers = { Host: 'localhost:9000', Origin: 'http://localhost:9000' }
    expect(await ask('/api/view', { headers })).toMatchObject({ status: 200 })
  })

  it('serves the page without a token, under a policy', async () => {
    const { status, headers } = await ask('/', { token: '' })
    expect(status).toBe(200)
    expect(headers['content-type']).toBe('text/html')
    expect(headers['content-security-policy']).toContain("default-src 'self'")
  })
})
