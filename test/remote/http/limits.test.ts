import { once } from 'node:events'
import { createConnection } from 'node:net'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { OPERATOR } from '../../../src-main/arcade/dispatch/rights'
import { openArcade } from '../../../src-main/arcade/open-arcade'
import { noCabinet } from '../../../src-main/arcade/panel/cabinet'
import { LIMITS } from '../../../src-main/remote/http/limits'
import { openServer } from '../../../src-main/remote/http/server'
import { client } from '../../support/serve'
import { VirtualClock } from '../../support/virtual-clock'

async function open(limits = {}) {
  const clock = new VirtualClock()
  const { dispatcher } = openArcade({
    clock,
    cabinet: noCabinet,
    seed: 1,
    newId: () => crypto.randomUUID(),
  })
  const server = await openServer({
    dispatcher,
    clock,
    pageDir: import.meta.dirname,
    port: 0,
    log: console.error,
    limits: { ...LIMITS, ...limits },
  })
  onTestFinished(() => server.close())
  const api = client(server.url)

  async function connect() {
    const socket = new WebSocket(`${api.origin}/api/live`)
    const messages = []
    socket.on('message', (data) => messages.push(JSON.parse(data)))
    socket.on('error', () => undefined)
    const closed = new Promise((resolve) => socket.on('close', resolve))
    await once(socket, 'open')
    const send = (message) => socket.send(JSON.stringify(message))
    const all = (type) => messages.filter((message) => message.type === type)
    return { socket, messages, closed, send, all }
  }

  async function join() {
    const live = await connect()
    live.send({ token: api.token })
    await once(live.socket, 'message')
    return live
  }

  return { ...api, clock, dispatcher, connect, join }
}

describe('/api/live', () => {
  it.each([{ token: 'wrong' }, { type: 'menu' }, null])('closes on the hello %j', async (hello) => {
    const api = await open()
    const live = await api.connect()
    live.send(hello)
    live.send({ type: 'start', game: 'rat-maze' })
    expect(await live.closed).toBe(4401)
    expect(live.messages).toEqual([])
    expect((await api.view()).game).toBeNull()
  })

  it('closes when no hello comes', async () => {
    const { connect, clock } = await open()
    const { closed } = await connect()
    clock.advance(LIMITS.helloTimeoutMs)
    expect(await closed).toBe(4408)
  })

  it('closes on a message over the limit', async () => {
    const { socket, closed } = await (await open()).join()
    socket.send(' '.repeat(LIMITS.commandBytes + 1))
    expect(await closed).toBe(1009)
  })

  it('replies in order, with ids, even to what is not a command', async () => {
    const { socket, send, all } = await (await open()).join()
    send({ type: 'start', game: 'rat-maze', id: 1 })
    socket.send('{')
    send({ type: 'dance', id: 'b' })
    await expect
      .poll(() => all('reply'))
      .toMatchObject([{ id: 1, applied: true }, { ok: false }, { id: 'b', ok: false }])
  })

  it('sends a burst of changes as few views, ending with the latest', async () => {
    const { join, dispatcher } = await open()
    const { all } = await join()
    for (let n = 0; n < 200; n++) dispatcher.dispatch(OPERATOR, { type: 'start', game: 'rat-maze' })
    await expect
      .poll(() => all('view').at(-1).view.revision)
      .toBe(dispatcher.view(OPERATOR).revision)
    expect(all('view').length).toBeLessThan(5)
  })

  it('drops a client that no longer answers pings, and keeps one that does', async () => {
    const { join, clock } = await open()
    const [asleep, awake] = [await join(), await join()]
    asleep.socket.pause()
    for (let ping = 1; ping <= 2; ping++) {
      clock.advance(LIMITS.pingEveryMs)
      await once(awake.socket, 'ping')
      // The reply shows that the pong, sent before it, has arrived.
      awake.send({ type: 'pause' })
      await expect.poll(() => awake.all('reply').length).toBe(ping)
    }
    asleep.socket.resume()
    expect(await asleep.closed).toBe(1006)
  })

  it('drops a client that sends but never reads', async () => {
    const { join, view } = await open({ unreadBytes: 1024, requestBurst: Infinity })
    const { socket, send } = await join()
    socket.pause()
    while (socket.readyState === WebSocket.OPEN) {
      for (let n = 0; n < 200; n++) send({ type: 'pause' })
      await view()
    }
    expect(await view()).toMatchObject({ apiVersion: 1 })
  })
})

describe('the rate limit', () => {
  const SLOW = { requestBurst: 2, requestsPerSecond: 1 }

  it('answers 429 until time has passed, and is not used up by strangers', async () => {
    const { origin, token, clock } = await open(SLOW)
    const ask = async (token) =>
      (await fetch(`${origin}/api/view`, { headers: { Authorization: `Bearer ${token}` } })).status
    for (let n = 0; n < 3; n++) expect(await ask('wrong')).toBe(401)
    expect([await ask(token), await ask(token), await ask(token)]).toEqual([200, 200, 429])
    clock.advance(1000)
    expect([await ask(token), await ask(token)]).toEqual([200, 429])
  })

  it('holds on a socket too', async () => {
    const { send, all } = await (await open(SLOW)).join()
    for (let n = 0; n < 3; n++) send({ type: 'pause' })
    await expect
      .poll(() => all('reply').map((reply) => reply.error?.code))
      .toEqual([undefined, undefined, 'too-many'])
  })
})

describe('a connection', () => {
  function dial(origin) {
    const { hostname, port } = new URL(origin)
    const socket = createConnection(Number(port), hostname).on('error', () => undefined)
    let text = ''
    socket.on('data', (chunk) => (text += chunk))
    return { socket, closed: new Promise((resolve) => socket.on('close', () => resolve(text))) }
  }

  it('is dropped when it asks far ahead', async () => {
    const { origin } = await open()
    const { socket, closed } = dial(origin)
    socket.write(
      `GET /limits.test.ts HTTP/1.1\r\nHost: ${new URL(origin).host}\r\n\r\n`.repeat(100),
    )
    expect(await closed).toBe('')
  })

  it('is dropped when idle, but not while a command is slow', async () => {
    const { origin, token, dispatcher } = await open({ idleTimeoutMs: 500 })
    vi.spyOn(dispatcher, 'dispatch').mockImplementation(async () => {
      await dial(origin).closed
      return { ok: true }
    })
    const headers = { Authorization: `Bearer ${token}` }
    const reply = await fetch(`${origin}/api/command`, { method: 'POST', headers, body: '{}' })
    expect(await reply.json()).toEqual({ ok: true })
  })

  it('goes on after a command has thrown', async () => {
    const { join, dispatcher } = await open()
    const live = await join()
    vi.spyOn(dispatcher, 'dispatch').mockRejectedValueOnce(new Error('thrown by the test'))
    for (const id of ['a', 'b']) live.send({ type: 'menu', id })
    await expect
      .poll(() => live.all('reply'))
      .toMatchObject([
        { id: 'a', error: { code: 'internal' } },
        { id: 'b', ok: true },
      ])
  })
})
