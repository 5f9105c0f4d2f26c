import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium as browsers } from '@playwright/test'
import { expect, onTestFinished, test } from 'vitest'
import { chromium, locate } from '../../scripts/lib/programs.js'
import { IMAGES } from '../../src-main/cabinet/flashing/boards'
import { Dice, seedDice } from '../../src-main/common/dice'
import { LADDER_LEVELS } from '../../src-main/protocol/play'
import { rig } from '../support/rig'
import { launch, serve, served } from '../support/serve'
import { percentile, report } from './support/figures'
import { startPlayedBoard } from './support/played-board'

const PRESSES = 100
const LAUNCHES = 7
const IDLE_SECONDS = 30
/** Nothing is asked of the page or the host for this long after a press, so as not to slow it. */
const HANDS_OFF_MS = 150

/** In the page: notes each key's event, and the end of each frame in which the score changed. */
function noteFrames() {
  const noted = (globalThis.noted = { keysEpochMs: [], framesEpochMs: [] })
  const note = (list, pageMs) => list.push(performance.timeOrigin + pageMs)
  addEventListener('keydown', (event) => note(noted.keysEpochMs, event.timeStamp), true)
  const afterFrame = () => setTimeout(() => note(noted.framesEpochMs, performance.now()))
  const observer = new MutationObserver(() => requestAnimationFrame(afterFrame))
  const watched = { childList: true, characterData: true, subtree: true }
  observer.observe(document.querySelector('[data-testid=total]'), watched)
}

/** From each cause to the first changed frame after it. */
function delays(causesEpochMs, framesEpochMs) {
  const delaysMs = causesEpochMs.map((atMs) => framesEpochMs.find((each) => each > atMs) - atMs)
  expect(delaysMs.filter(Number.isFinite)).toHaveLength(PRESSES)
  return [50, 95].map((rank) => percentile(delaysMs, rank).toFixed(1)).join(' and ') + ' ms'
}

async function openPage() {
  const args = ['--disable-gpu', '--disable-background-networking', '--disable-component-update']
  const browser = await browsers.launch({ executablePath: locate(chromium), args })
  onTestFinished(() => browser.close())
  return browser.newPage({ viewport: { width: 1366, height: 768 } })
}

async function playWhackAMole(page, args = []) {
  const host = await serve(args)
  onTestFinished(() => host.stop())
  await page.goto(host.url)
  if (args.length > 0) await expect.poll(async () => (await host.view()).board.status).toBe('ready')
  await host.command({ type: 'start', game: 'whack-a-mole', options: { seconds: 600 } })
  for (const type of ['next', 'next']) await host.command({ type })
  await page.getByTestId('total').waitFor()
  return host
}

/** Presses as the played board does, 150 to 600 ms after there is something to press. */
async function keyToFrame(page, nextKey) {
  const dice = new Dice(seedDice(1))
  await page.evaluate(noteFrames)
  for (let presses = 0; presses < PRESSES; presses++) {
    const key = await nextKey()
    await sleep(dice.between(150, 600))
    await page.keyboard.press(key)
    await sleep(HANDS_OFF_MS)
  }
  const { keysEpochMs, framesEpochMs } = await page.evaluate(() => globalThis.noted)
  return delays(keysEpochMs, framesEpochMs)
}

test('from a key to the changed frame', async () => {
  const page = await openPage()
  await page.setContent('<body onkeydown="n.textContent++"><b id="n" data-testid="total">0</b>')
  const bare = await keyToFrame(page, () => '1')
  report('Key to frame on a bare page, median and 95th percentile', bare)

  const host = await playWhackAMole(page)
  const figure = await keyToFrame(page, async () => {
    for (; ; await sleep(20)) {
      const { mole } = (await host.view()).game.detail
      if (mole) return `${mole.hole}`
    }
  })
  report('Key to frame, median and 95th percentile', figure, 'one frame more')
})

test('from an emulated contact to the changed frame', async () => {
  const page = await openPage()
  const board = await startPlayedBoard({ hex: IMAGES.uno, wiring: 'uno-cabinet', clockError: 0 })
  await playWhackAMole(page, [`--board=${board.path}`, '--wiring=uno-cabinet'])
  await page.evaluate(noteFrames)
  const skipped = board.contactsEpochMs.length + 1
  while (board.contactsEpochMs.length <= skipped + PRESSES) await sleep(500)
  const { framesEpochMs } = await page.evaluate(() => globalThis.noted)
  const figure = delays(board.contactsEpochMs.slice(skipped, skipped + PRESSES), framesEpochMs)
  report('Emulated contact to frame, median and 95th percentile', figure, '33 ms')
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

test('the ladder, on the timing thread', async () => {
  const arcade = rig()
  const [readyMs, hintsMs] = [[], []]
  async function time(into, act) {
    const fromMs = performance.now()
    await act()
    into.push(performance.now() - fromMs)
  }
  for (let level = 1; level <= LADDER_LEVELS; level++) {
    await time(readyMs, () => arcade.play('rat-ladder', { level }))
    arcade.clock.advance(1000)
    // From the entrance, a hint searches the whole maze.
    await time(hintsMs, () => arcade.key('enter'))
    expect(arcade.game.detail.hint).toBeTypeOf('number')
  }
  const [ready, hint] = [readyMs, hintsMs].map((each) => Math.max(...each).toFixed(1))
  report('Slowest ladder level to start, and slowest hint', `${ready} and ${hint} ms`, '100 ms')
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
  report('Idle CPU and resident memory', figure, '3% and 120 MB')
})
