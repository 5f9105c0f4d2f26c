import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium as browsers } from '@playwright/test'
import { expect, onTestFinished, test } from 'vitest'
import { chromium, locate } from '../../scripts/lib/programs.js'
import { IMAGES } from '../../src-main/cabinet/images'
import { launch, serve, served } from '../support/serve'
import { percentile, report } from './support/figures'
import { startPlayedBoard } from './support/played-board'

const PRESSES = 40
const LAUNCHES = 7
const IDLE_SECONDS = 15

/** In the page: times each key from its event to the end of the frame in which the score changed. */
function timeFrames() {
  let keyMs = 0
  globalThis.framesMs = []
  addEventListener('keydown', (event) => (keyMs = event.timeStamp), true)
  const afterFrame = () => setTimeout(() => globalThis.framesMs.push(performance.now() - keyMs))
  const observer = new MutationObserver(() => requestAnimationFrame(afterFrame))
  const watched = { childList: true, characterData: true, subtree: true }
  observer.observe(document.querySelector('[data-testid=total]'), watched)
}

async function keyToFrame(page, nextKey) {
  await page.evaluate(timeFrames)
  for (let presses = 1; presses <= PRESSES; presses++) {
    await page.keyboard.press(await nextKey())
    await page.waitForFunction((count) => globalThis.framesMs.length >= count, presses, {
      polling: 50,
    })
  }
  return `${percentile(await page.evaluate(() => globalThis.framesMs), 95).toFixed(1)} ms`
}

test('from a press to the changed frame', async () => {
  const args = ['--disable-gpu', '--disable-background-networking', '--disable-component-update']
  const browser = await browsers.launch({ executablePath: locate(chromium), args })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })

  await page.setContent('<body onkeydown="n.textContent++"><b id="n" data-testid="total">0</b>')
  const bare = await keyToFrame(page, () => sleep(210, '1'))
  report('Key to frame on a bare page, 95th percentile', bare)

  for (const board of ['none', 'emulated']) {
    const host = await serve([`--board=${board}`])
    onTestFinished(() => host.stop())
    await page.goto(host.url)
    if (board !== 'none')
      await expect.poll(async () => (await host.view()).board.status).toBe('ready')
    const options = { seconds: 600, windowMs: 10_000 }
    await host.command({ type: 'start', game: 'whack-a-mole', options })
    for (const type of ['next', 'next']) await host.command({ type })
    const figure = await keyToFrame(page, async () => {
      await sleep(500)
      return `${(await host.view()).game.detail.mole.hole}`
    })
    // On the emulated board the key works the contact, so its figure is an upper bound.
    if (board === 'none') report('Key to frame, 95th percentile', figure, 'one frame more')
    else report('Emulated contact to frame, 95th percentile, at most', figure, '33 ms')
    await host.stop()
  }
})

test('from launch to the first view', async () => {
  const [emptyMs, consoleMs] = [[], []]
  for (let launches = 0; launches < LAUNCHES; launches++) {
    let fromMs = performance.now()
    await once(spawn(process.execPath, ['-e', '']), 'exit')
    emptyMs.push(performance.now() - fromMs)
    fromMs = performance.now()
    const host = await serve()
    await host.view()
    consoleMs.push(performance.now() - fromMs)
    await host.stop()
  }
  const [empty, full] = [emptyMs, consoleMs].map((each) => percentile(each, 50).toFixed(0))
  report('Launch to first view, and an empty Node', `${full} and ${empty} ms`, '400 ms more')
})

test('idle at the menu with a board attached', async () => {
  const board = await startPlayedBoard({ hex: IMAGES.uno, wiring: 'uno-cabinet', clockError: 0 })
  const launched = launch(['--serve', '--port=0', `--board=${board.path}`, '--wiring=uno-cabinet'])
  const host = await served(launched)
  onTestFinished(() => host.stop())
  await expect.poll(async () => (await host.view()).board.status).toBe('ready')
  await sleep(10_000)
  const proc = (file) => readFileSync(`/proc/${launched.child.pid}/${file}`, 'utf8')
  // User and system time, in hundredths of a second.
  const ticks = () =>
    proc('stat')
      .split(') ')[1]
      .split(' ')
      .slice(11, 13)
      .reduce((a, b) => +a + +b)
  const before = ticks()
  await sleep(IDLE_SECONDS * 1000)
  const megabytes = /VmRSS:\s+(\d+)/.exec(proc('status'))[1] / 1024
  const figure = `${((ticks() - before) / IDLE_SECONDS).toFixed(1)}% and ${megabytes.toFixed(0)} MB`
  report('Idle CPU and resident memory', figure, '1% and 120 MB')
})
