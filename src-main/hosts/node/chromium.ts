import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { nextWaitMs } from '../../common/timers'
import { watchHeartbeat } from '../common/heartbeat'
import { DevTools } from './dev-tools'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']
const FLAGS = [
  '--kiosk',
  '--no-first-run',
  '--noerrdialogs',
  '--hide-crash-restore-bubble',
  '--disable-pinch',
  '--disable-background-networking',
  '--password-store=basic',
  '--autoplay-policy=no-user-gesture-required',
  // The address goes down this pipe, since anyone on the computer can read a command line.
  '--remote-debugging-pipe',
]

export interface KioskBrowser {
  binary: string
  profileDir: string
  url: string
  isPrinting: () => boolean
  log: (line: string) => void
  signal: AbortSignal
}

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const paths = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [process.env.ARCADE_CHROMIUM ?? '', ...paths].find((path) => existsSync(path))
}

/** Keeps the page on screen until the signal. The match lives here, so a new page carries on. */
export async function keepChromium(browser: KioskBrowser): Promise<void> {
  const { log, signal } = browser
  const isWanted = (): boolean => !signal.aborted
  for (let waitMs = 0; isWanted();) {
    const startedMs = performance.now()
    const why = await runOnce(browser)
    if (!isWanted()) return
    waitMs = nextWaitMs(waitMs, performance.now() - startedMs)
    log(`Chromium stopped (${why}). Starting it again in ${waitMs} ms.`)
    await sleep(waitMs, undefined, { signal }).catch(() => undefined)
  }
}

/** Resolves with why it ended. */
async function runOnce(browser: KioskBrowser): Promise<string> {
  const { binary, profileDir, url, isPrinting, signal } = browser
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const flags = [...FLAGS, ...asRoot, `--user-data-dir=${profileDir}`, 'about:blank']
  const child = spawn(binary, flags, { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] })
  let lastOutput = ''
  child.stderr?.on('data', (text: Buffer) => (lastOutput = `: ${String(text).trim().slice(-300)}`))
  let why: string | undefined
  const end = (reason: string): void => {
    why ??= reason
    child.kill('SIGKILL')
  }
  const stop = (): void => end('asked to')
  signal.addEventListener('abort', stop)

  const tools = new DevTools(child.stdio[3] as Writable, child.stdio[4] as Readable, (event) => {
    if (event === 'Inspector.targetCrashed') end('its page crashed')
  })
  const page = tools.openPage(url)
  page.catch(() => end('its page did not open'))
  const unwatch = watchHeartbeat(
    async (expression) => tools.evaluate(expression, await page),
    () => end('its page hung or lost the console'),
    isPrinting,
  )
  const ending = await new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(message))
    child.on('exit', (status, signalName) => resolve(signalName ?? `status ${String(status)}`))
  })
  unwatch()
  signal.removeEventListener('abort', stop)
  return why ?? ending + lastOutput
}
