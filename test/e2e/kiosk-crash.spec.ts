import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { chromium as browsers, expect, test } from '@playwright/test'
import { chromium, locate } from '../../scripts/lib/programs.js'
import { SHOWS_ARCADE } from '../../src-main/hosts/common/heartbeat'
import { without } from '../support/needs'
import { launch, ROOT, served } from '../support/serve'
import { reach } from './console'

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from here.
test('a kiosk whose page crashes or fails to load starts Chromium again, in the same turn', async ({}, info) => {
  test.setTimeout(180_000)
  test.skip(...without('linux', 'slow tests'))
  // The console's own Chromium, but with no display and with a port for this test to look through.
  const headless = info.outputPath('chromium.sh')
  const flags =
    '--headless --no-sandbox --disable-gpu --disable-background-networking --remote-debugging-port=0'
  const binary = locate(chromium) ?? browsers.executablePath()
  writeFileSync(headless, `#!/bin/sh\nexec "${binary}" ${flags} "$@"\n`, { mode: 0o755 })
  const env = { DISPLAY: ':99', ARCADE_CHROMIUM: headless, ELECTRON_EXEC_PATH: '' }
  // A copy of the build has no Electron beside it, even where the checkout has one.
  cpSync(join(ROOT, 'out'), info.outputPath('out'), { recursive: true })
  const script = relative(ROOT, info.outputPath('out/main/cli.js'))
  // A browser from a snap has a temporary folder of its own.
  const dataDir = info.outputPath('data')
  const args = ['--kiosk', '--board=none', '--port=0', `--data-dir=${dataDir}`]
  const host = await served(launch(args, { env, script }))

  async function kioskPage() {
    const portFile = join(dataDir, 'chromium/DevToolsActivePort')
    const port = () => existsSync(portFile) && /^(\d+)\n/.exec(readFileSync(portFile, 'utf8'))?.[1]
    await expect.poll(() => Number(port()), { timeout: 45_000 }).toBeGreaterThan(0)
    const browser = await browsers.connectOverCDP(`http://127.0.0.1:${port()}`)
    rmSync(portFile)
    await expect.poll(() => browser.contexts()[0].pages().length).toBeGreaterThan(0)
    return browser.contexts()[0].pages()[0]
  }

  try {
    await host.command({ type: 'kiosk-set', settings: { idleSeconds: 600 } })
    await host.command({ type: 'start', game: 'rat-maze', options: { paneer: [1, 2] } })
    for (const key of '12') await host.command({ type: 'key', key })
    const first = await kioskPage()
    await reach(first, 'playing')
    const devTools = await first.context().newCDPSession(first)
    devTools.send('Page.crash').catch(() => undefined)

    const second = await kioskPage()
    await reach(second, 'playing')
    await expect(second.getByTestId('score')).toHaveText('2')
    expect(await second.evaluate(SHOWS_ARCADE)).toBe(true)

    await second.goto(`${host.origin}/missing`).catch(() => undefined)
    await reach(await kioskPage(), 'playing')
    expect(host.output.stderr).toMatch(/page crashed.*lost the console/s)
  } finally {
    await host.stop()
  }
})
