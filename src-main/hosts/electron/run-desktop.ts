import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { app, Menu, powerMonitor, powerSaveBlocker } from 'electron'
import type { Door } from '../../arcade/door'
import { OPERATOR } from '../../arcade/roles'
import type { View } from '../../protocol/view'
import { assembleConsole, type ArcadeConsole } from '../assemble-console'
import { nextWaitMs } from '../back-off'
import { closeInTime } from '../close-in-time'
import { logIn } from '../log'
import { reportFailure } from '../report-failure'
import { EXIT_FAILURE, type Settings } from '../settings'
import { connectPage } from './ipc'
import { followKiosk } from './kiosk-window'
import { followLoginSetting } from './login-item'
import { PAGE_URL } from './page-address'
import { denyPermissions, servePage } from './page-session'
import { createWindow } from './window'

export interface Desktop {
  /** Reports the error, turns the cabinet's outputs off and exits. A kiosk starts again. */
  fail: (error: unknown) => void
}

export function runDesktop(settings: Settings, outDir: string): Desktop {
  const pageDir = join(outDir, 'renderer')
  let assembling: Promise<ArcadeConsole> | undefined
  let quitting = false
  // Only a kiosk is ever started again, and it must keep trying even if this start fails.
  let isKiosk = settings.kiosk === true || process.env.ARCADE_LAST_WAIT_MS !== undefined
  const log = logIn(settings.dataDir)

  async function open(): Promise<void> {
    if (quitting) return
    assembling = assembleConsole(settings, pageDir)
    const arcadeConsole = await assembling
    const { door } = arcadeConsole
    isKiosk = Boolean(door.view(OPERATOR).kiosk?.screen)
    door.watch(OPERATOR, ({ kiosk }) => (isKiosk = Boolean(kiosk?.screen)))
    arcadeConsole.onQuit(() => quit(0))
    followLoginSetting(door, settings, log)
    // No port is opened unless one was asked for.
    if (settings.port !== undefined || settings.lan) await arcadeConsole.serve()
    servePage(pageDir)
    denyPermissions()
    stayAwake(door)
    showWindow(door, join(outDir, 'preload/index.cjs'), log, () => quit(0))
  }

  function quit(status: number): void {
    if (quitting) return
    quitting = true
    // A console that could not be assembled has been reported, and has nothing to close.
    const closed = assembling?.then(closeInTime, () => undefined) ?? Promise.resolve()
    void closed.catch(reportFailure).then(async () => {
      if (isKiosk && status === EXIT_FAILURE) await relaunch()
      app.exit(status)
    })
  }

  async function relaunch(): Promise<void> {
    // The last wait is handed from process to process in the environment.
    const waitMs = nextWaitMs(Number(process.env.ARCADE_LAST_WAIT_MS), process.uptime() * 1000)
    process.env.ARCADE_LAST_WAIT_MS = String(waitMs)
    log(`Starting again in ${waitMs} ms.`)
    await sleep(waitMs)
    app.relaunch()
  }

  const fail = (error: unknown): void => quit(reportFailure(error, log))

  // Electron awaits nothing when it quits, so its quit is cancelled in favour of ours.
  app.on('before-quit', (event) => {
    event.preventDefault()
    quit(0)
  })
  app.on('window-all-closed', () => quit(0))
  app.whenReady().then(open).catch(fail)
  return { fail }
}

function showWindow(
  door: Door,
  preload: string,
  log: (line: string) => void,
  onSessionEnd: () => void,
): void {
  if (process.platform === 'darwin') followMacMenu(door)
  const pageUrl = (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? PAGE_URL
  const window = createWindow(preload, pageUrl, log)
  followKiosk(window, door)
  window.on('closed', connectPage(door, window.webContents, pageUrl))
  // Windows shuts down without any quit event.
  window.on('session-end', onSessionEnd)
  app.on('second-instance', () => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  // `did-fail-load` reports a failure. This also rejects when a reload merely cuts in.
  window.loadURL(pageUrl).catch(() => undefined)
}

/** The app menu would let a kiosk's visitor quit with Cmd+Q. */
function followMacMenu(door: Door): void {
  let isKiosk: boolean | undefined
  const follow = ({ kiosk }: View): void => {
    if (isKiosk === Boolean(kiosk?.screen)) return
    isKiosk = Boolean(kiosk?.screen)
    const first = isKiosk ? { label: 'Arcade', submenu: [] } : { role: 'appMenu' as const }
    Menu.setApplicationMenu(Menu.buildFromTemplate([first, { role: 'editMenu' }]))
  }
  follow(door.view(OPERATOR))
  door.watch(OPERATOR, follow)
}

function stayAwake(door: Door): void {
  // App Nap would delay the arcade's timers by seconds.
  powerSaveBlocker.start('prevent-app-suspension')

  // The cabinet's buttons are not input to the system, which would blank the screen in a match.
  let displayBlocker: number | undefined
  const follow = ({ game, kiosk }: View): void => {
    if (game ?? kiosk?.screen) {
      displayBlocker ??= powerSaveBlocker.start('prevent-display-sleep')
    } else if (displayBlocker !== undefined) {
      powerSaveBlocker.stop(displayBlocker)
      displayBlocker = undefined
    }
  }
  follow(door.view(OPERATOR))
  door.watch(OPERATOR, follow)

  powerMonitor.on('suspend', () => void door.dispatch(OPERATOR, { type: 'pause' }))
}
