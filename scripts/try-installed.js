// Starts an installed desktop app, plays a turn in its window, and finds the turn in its records.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { chromium, expect } from '@playwright/test'
import { main, say, Stop } from './lib/run.js'

const WAIT_MS = 60_000
const SAVE_MS = 15_000
const QUIT_MS = 10_000
const PLAYER = 'Asha'

await main(async () => {
  const [executable] = process.argv.slice(2)
  if (!executable) throw new Stop('Usage: node scripts/try-installed.js EXECUTABLE', 2)
  const dataDir = mkdtempSync(join(tmpdir(), 'arcade-'))
  const flags = [`--data-dir=${dataDir}`, '--board=none']
  // Playwright's own launcher needs --inspect, which a fuse turns off, and drops the sandbox.
  const app = spawn(executable, [...flags, '--remote-debugging-port=0'], {
    stdio: ['ignore', 'inherit', 'pipe'],
  })
  app.stderr.pipe(process.stderr)
  try {
    const browser = await chromium.connectOverCDP(await debuggerOf(app))
    const [context] = browser.contexts()
    context.setDefaultTimeout(WAIT_MS)
    await playTurn(context.pages()[0] ?? (await context.waitForEvent('page')))
    say('A turn was played in the window.')
    await browser.close()
    await expect
      .poll(() => exportOf(executable, flags), { message: 'The turn is saved', timeout: SAVE_MS })
      .toContain(PLAYER)
    say('The turn is in the records.')
  } finally {
    await stop(app)
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 10 })
  }
})

function debuggerOf(app) {
  return new Promise((resolve, reject) => {
    const fail = (why) => reject(new Stop(`There is no window: ${why}.`))
    let said = ''
    app.stderr.on('data', (text) => {
      said += text
      const address = /DevTools listening on (\S+)\s/.exec(said)
      if (address) resolve(address[1])
    })
    app.on('error', (error) => fail(error.message))
    app.on('exit', (status, signal) => fail(`the app ended (${status ?? signal})`))
    setTimeout(fail, WAIT_MS, 'the app took too long').unref()
  })
}

async function playTurn(page) {
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  const reach = (phase) => page.locator(`[data-testid=match][data-phase=${phase}]`).waitFor()
  await press('Play Rat in a Maze')
  await page.getByRole('radio', { name: '1 player' }).check()
  await page.getByLabel('Name of player 1').fill(PLAYER)
  await press('Start')
  await reach('ready')
  await page.keyboard.press('Enter')
  await reach('playing')
  // Every block in turn, wherever the paneer is.
  await page.keyboard.type('1236547890')
  await reach('turn-over')
}

async function exportOf(executable, flags) {
  const args = [...flags, 'results', 'export']
  return (await promisify(execFile)(executable, args, { timeout: WAIT_MS })).stdout
}

async function stop(app) {
  if (app.kill()) await Promise.race([once(app, 'exit'), sleep(QUIT_MS, null, { ref: false })])
  app.kill('SIGKILL')
  // A helper process that outlives the app would hold this open.
  app.stderr.destroy()
}
