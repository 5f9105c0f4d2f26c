import { join } from 'node:path'
import { expect, test as base } from '@playwright/test'
import { realClock } from '../../src-main/common/real-clock'
import { AppFeature } from '../../src-main/hosts/common/app-feature'
import { storedFeatures } from '../../src-main/hosts/common/stored-features'
import { readKioskSettings } from '../../src-main/kiosk/kiosk-feature'
import { openServer } from '../../src-main/remote/http/open-server'
import { rig } from '../support/rig'
import { ROOT, serve } from '../support/serve'
import { testStore } from '../support/store'
import { VirtualClock } from '../support/virtual-clock'

export { expect }

/** With no board chosen. It puts the Cabinet screen's doors on the page, as every real host does. */
const IDLE_CABINET = {
  board: 'none',
  wiring: 'starter',
  wirings: ['starter'],
  wiringRevision: 0,
  firmware: null,
  model: null,
  missing: [],
  disabledMotors: [],
  stuckButtons: [],
  test: null,
  flash: null,
}

/**
 * Opens the built page at the menu, on a host in this process whose arcade is a rig: its time
 * moves only when the test moves it. The page's clocks run on, but count from the latest view.
 */
export async function openStage(page) {
  const feature = { commands: [], view: () => ({ cabinet: IDLE_CABINET }), watch: () => () => {} }
  const store = testStore()
  const clock = new VirtualClock()
  const kiosk = { settings: await readKioskSettings(store), isForced: false, heldButtons: () => [] }
  function features(machine) {
    // Saved as they are shown rather than before, so that a jump never has to wait.
    machine.turns.add(store.saveTurn)
    const folders = { data: '/srv/arcade', logs: '/srv/arcade/logs' }
    const app = new AppFeature(clock, { version: '1.0.0', folders })
    const stored = storedFeatures({ arcade: machine, store, clock }, kiosk)
    return { ...stored, features: [feature, app, ...stored.features] }
  }
  const arcade = rig({ clock, extend: features })
  const screens = new Set()
  const dispatcher = {
    dispatch: (principal, command) => arcade.dispatcher.dispatch(principal, command),
    view: (principal) => arcade.dispatcher.view(principal),
    onChange(principal, listener) {
      const unwatch = arcade.dispatcher.onChange(principal, listener)
      screens.add(listener)
      return () => screens.delete(listener) && unwatch()
    },
  }
  // On the real clock, or a jump would look like a silent socket.
  const pageDir = join(ROOT, 'out/renderer')
  const server = await openServer({
    dispatcher,
    clock: realClock,
    pageDir,
    port: 0,
    log: console.error,
  })
  let stopHost = () => server.close()

  async function open(url) {
    const connected = page.waitForEvent('websocket')
    await page.goto(url)
    await page.getByRole('main').waitFor()
    return connected
  }
  const socket = await open(server.url)

  const stage = {
    page,
    arcade,
    store,
    url: server.url,
    /** Resolves once the page has drawn the arcade as it is now, with its clocks set right. */
    async shown() {
      if (screens.size > 0) {
        // Asked afresh each time: a turn's honours come a moment after its end.
        const latest = () => JSON.stringify({ type: 'view', view: arcade.view })
        const received = socket.waitForEvent('framereceived', ({ payload }) => payload === latest())
        for (const sendView of screens) sendView()
        await received
      }
      await page.evaluate(() => new Promise(requestAnimationFrame))
    },
    /** Jumps to a phase of the match, and waits for the page. */
    async jumpTo(phase) {
      arcade.until(() => arcade.game.phase === phase)
      await stage.shown()
    },
    /** Moves the page to the built console, for what only a real cabinet can show. */
    async moveToConsole(args) {
      await stage.stopHost()
      const host = await serve(args)
      stopHost = host.stop
      await open(host.url)
      return host
    },
    async stopHost() {
      screens.clear()
      await stopHost()
      stopHost = async () => {}
    },
    async close() {
      await stage.stopHost()
      arcade.close()
    },
  }
  return stage
}

/** Fails a test on any error in the page, and on any request that is not to a host of ours. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = []
    const hosts = new Set()
    function noteRequest(url) {
      const { host, protocol } = new URL(url)
      if (!['data:', 'blob:'].includes(protocol) && !hosts.has(host))
        faults.push(`Asked for ${url}`)
    }
    page.on('request', (request) => {
      const { host, hostname } = new URL(request.url())
      if (request.isNavigationRequest() && hostname === '127.0.0.1') hosts.add(host)
      noteRequest(request.url())
    })
    page.on('websocket', (socket) => noteRequest(socket.url()))
    page.on('pageerror', (error) => faults.push(error.message))
    // What the page's policy blocks never becomes a request.
    page.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) faults.push(line.text())
    })
    await use(page)
    expect(faults).toEqual([])
  },
  stage: async ({ page }, use) => {
    const stage = await openStage(page)
    await use(stage)
    await stage.close()
  },
})
