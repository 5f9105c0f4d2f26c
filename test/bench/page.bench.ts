import { loadavg } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { afterAll, beforeAll, test } from 'vitest'
import config from '../../playwright.config'
import { solve } from '../support/rig'
import { serve } from '../support/serve'
import { report } from './support/figures'

const TURN_MS = 10_000
const MENU_MS = 10_000

let browser, host, page

beforeAll(async () => {
  host = await serve()
  browser = await chromium.launch(config.use.launchOptions)
  page = await browser.newPage({ viewport: config.use.viewport })
  await page.goto(host.url)
  await page.getByRole('main').waitFor()
})

afterAll(async () => {
  report('Load average at the end', loadavg()[0].toFixed(1))
  await browser?.close()
  await host?.stop()
})

/** Of every process of the browser, since painting is not done by the page's own. */
async function browserCpuPercent(forMs) {
  const session = await browser.newBrowserCDPSession()
  async function cpuSeconds() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)
  }
  const before = await cpuSeconds()
  await sleep(forMs)
  return (((await cpuSeconds()) - before) / (forMs / 1000)) * 100
}

/** The page's main-thread tasks while `play` runs, from Chromium's trace. */
async function traceTasks(play) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] })
  await play()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const threadOf = ({ pid, tid }) => `${pid}/${tid}`
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf)
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && event.dur && mains.includes(threadOf(event)),
  )
  if (tasks.length === 0) throw new Error('The trace holds no tasks of the page.')
  return tasks.map(({ dur, tdur = 0 }) => ({ wallMs: dur / 1000, cpuMs: tdur / 1000 }))
}

test('a still menu', async () => {
  await sleep(2000)
  report('Browser CPU, menu just opened', `${(await browserCpuPercent(MENU_MS)).toFixed(1)}%`)
  const percent = await browserCpuPercent(MENU_MS)
  report('Browser CPU, menu left alone', `${percent.toFixed(1)}%`, 'next to none')
})

const timed = { seconds: TURN_MS / 1000 }
const ROUTE = '123654789'

/** The keys that a quick player would press now. */
const PLAYERS = [
  ['whack-a-mole', timed, ({ detail }) => String(detail.mole?.hole ?? '')],
  [
    'rat-maze',
    { paneer: [2, 4, 5, 6, 8] },
    ({ players }) => ROUTE[players[0].path?.length ?? 0] ?? '0',
  ],
  [
    'mind-solve',
    { ...timed, bonus: true },
    ({ question }) => (question ? `${solve(question.text)}\n` : ''),
  ],
]

test.each(PLAYERS)('a turn of %s', async (game, options, keysFor) => {
  const match = async () => (await host.view()).game
  await host.command({ type: 'start', game, options, players: ['Asha'] })
  await sleep(1000)
  await page.keyboard.press('Enter')
  const tasks = await traceTasks(async () => {
    for (let now = await match(); !now.players[0].played; now = await match()) {
      await sleep(300)
      if (now.phase === 'playing') await page.keyboard.type(keysFor(now), { delay: 60 })
    }
  })
  const longest = (clock) => Math.max(...tasks.map((task) => task[clock])).toFixed(1)
  const over = tasks.filter(({ wallMs }) => wallMs > 50).length
  report(
    `Longest task, ${game} (score ${(await match()).players[0].score})`,
    `${longest('wallMs')} ms, or ${longest('cpuMs')} ms by CPU time; ${over} of ${tasks.length} over 50 ms`,
    '50 ms',
  )
})
