import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { openDesktop } from '../../support/desktop'
import { client, ROOT } from '../../support/serve'

let printed
beforeEach(() => {
  printed = ''
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  vi.spyOn(console, 'log').mockImplementation((line) => (printed += line))
})
afterEach(() => vi.restoreAllMocks())

describe('the built Electron host, against the double', () => {
  it('opens a sandboxed page that gets the link and nothing else', async () => {
    const { window, page, seen, dataDir } = await openDesktop()
    expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true })
    expect(window.webContents.mainFrame.url).toBe('app://ui/')
    expect(page).toEqual({
      arcadeLink: { send: expect.any(Function), watch: expect.any(Function) },
    })
    expect(seen.paths.userData).toBe(join(dataDir, 'electron'))
    expect(printed).toBe('')
  })

  it('loads no package that could fail before its listeners are in place', () => {
    const importsOf = (file) =>
      [...readFileSync(file, 'utf8').matchAll(/^import (?:.+ from )?"(.+)";$/gm)].flatMap(
        ([, name]) => (name.startsWith('.') ? importsOf(join(file, '..', name)) : name),
      )
    const imports = importsOf(join(ROOT, 'out/main/index.js'))
    expect(imports.filter((name) => !name.startsWith('node:'))).toEqual(['electron'])
  })

  it('serves the page and its script under a policy, and nothing outside it', async () => {
    const { request } = await openDesktop()
    const page = await request('app://ui/')
    expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'")
    const [, script] = /<script[^>]+src="([^"]+)"/.exec(await page.text())
    const { headers } = await request(new URL(script, 'app://ui/').href)
    expect(headers.get('Content-Type')).toBe('text/javascript')
    for (const url of ['app://ui/..%2Fmain%2Findex.js', 'app://ui/%', 'app://other/']) {
      expect((await request(url)).status).toBe(404)
    }
  })

  it('refuses other frames, other sites, new windows and permissions', async () => {
    const { runPreload, preload, link, window, seen } = await openDesktop()
    const forbidden = { ok: false, error: { code: 'forbidden' } }
    for (const frame of [null, { url: 'app://ui/' }]) {
      const stranger = runPreload(preload, frame).arcadeLink
      expect(await stranger.send({ type: 'menu' })).toMatchObject(forbidden)
    }
    window.webContents.mainFrame.url = 'app://other/'
    expect(await link.send({ type: 'menu' })).toMatchObject(forbidden)

    expect(window.webContents.emit('will-navigate', { url: 'app://other/' })).toBe(true)
    expect(window.webContents.emit('will-navigate', { url: 'app://ui/' })).toBe(false)
    expect(window.onOpen()).toEqual({ action: 'deny' })
    expect(seen.permissions.check()).toBe(false)
    expect(await new Promise((grant) => seen.permissions.request({}, 'media', grant))).toBe(false)
  })

  it('keeps the display on during a match, and pauses it when the machine sleeps', async () => {
    const { link, seen, electron } = await openDesktop()
    await link.send({ type: 'start', game: 'whack-a-mole' })
    await link.send({ type: 'next' })
    expect([...seen.blockers.values()]).toContain('prevent-display-sleep')
    electron.powerMonitor.emit('suspend')
    expect(await link.send({ type: 'resume' })).toMatchObject({ applied: true })
    await link.send({ type: 'menu' })
    expect([...seen.blockers.values()]).toEqual(['prevent-app-suspension'])
  })

  it('reloads a crashed page, and comes forward for a second launch', async () => {
    const { window, electron } = await openDesktop()
    window.webContents.emit('render-process-gone', {}, { reason: 'crashed' })
    await expect.poll(() => window.reloads).toBe(1)
    electron.app.emit('second-instance')
    expect(window.focused).toBe(true)
  })

  it('serves the same arcade on a port that was asked for, until it quits', async () => {
    const { link, electron, exited } = await openDesktop(['--port=0'])
    const api = client(/http:\S+/.exec(printed)[0])
    await link.send({ type: 'start', game: 'mind-solve' })
    expect((await api.view()).game.id).toBe('mind-solve')

    expect(electron.app.emit('before-quit')).toBe(true)
    expect(await exited).toBe(0)
    await expect(api.view()).rejects.toMatchObject({
      cause: { code: expect.stringMatching(/ECONNREFUSED|ECONNRESET|UND_ERR_SOCKET/) },
    })
  })

  it('starts with phones on for --lan, and keeps the API when they are turned off', async () => {
    const { link } = await openDesktop(['--lan'])
    const api = client(/http:\S+/.exec(printed)[0])
    expect((await api.view()).phones.on).toBe(true)
    await link.send({ type: 'phones-switch', on: false })
    expect((await api.view()).phones).toMatchObject({ on: false, address: null })
  })
})
