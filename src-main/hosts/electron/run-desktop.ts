import { join } from 'node:path'
import { app, Menu, powerMonitor, powerSaveBlocker } from 'electron'
import type { Door } from '../../arcade/door'
import { OPERATOR } from '../../arcade/roles'
import { assembleConsole, type ArcadeConsole } from '../assemble-console'
import { closeInTime } from '../close-in-time'
import { reportFailure } from '../report-failure'
import type { Settings } from '../settings'
import { connectPage } from './ipc'
import { PAGE_URL } from './page-address'
import { denyPermissions, servePage } from './page-session'
import { createWindow } from './window'

export interface Desktop {
  /** Reports the error, turns the cabinet's outputs off and exits. */
  fail: (error: unknown) => void
}

export function runDesktop(settings: Settings, outDir: string): Desktop {
  const pageDir = join(outDir, 'renderer')
  let assembling: Promise<ArcadeConsole> | undefined
  let quitting = false

  async function open(): Promise<void> {
    if (quitting) return
    assembling = assembleConsole(settings, pageDir)
    const arcadeConsole = await assembling
    // No port is opened unless one was asked for.
    if (settings.port !== undefined || settings.lan) await arcadeConsole.serve()
    servePage(pageDir)
    denyPermissions()
    stayAwake(arcadeConsole.door)
    showWindow(arcadeConsole.door, join(outDir, 'preload/index.cjs'), () => quit(0))
  }

  function quit(status: number): void {
    if (quitting) return
    quitting = true
    // A console that could not be assembled has been reported, and has nothing to close.
    const closed = assembling?.then(closeInTime, () => undefined) ?? Promise.resolve()
    void closed.catch(reportFailure).then(() => app.exit(status))
  }

  const fail = (error: unknown): void => quit(reportFailure(error))

  // Electron awaits nothing when it quits, so its quit is cancelled in favour of ours.
  app.on('before-quit', (event) => {
    event.preventDefault()
    quit(0)
  })
  app.on('window-all-closed', () => quit(0))
  app.whenReady().then(open).catch(fail)
  return { fail }
}

function showWindow(door: Door, preload: string, onSessionEnd: () => void): void {
  if (process.platform === 'darwin') {
    Menu.setApplicationMenu(Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]))
  }
  const pageUrl = (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? PAGE_URL
  const window = createWindow(preload, pageUrl)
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

function stayAwake(door: Door): void {
  // App Nap would delay the arcade's timers by seconds.
  powerSaveBlocker.start('prevent-app-suspension')

  // The cabinet's buttons are not input to the system, which would blank the screen in a match.
  let displayBlocker: number | undefined
  door.watch(OPERATOR, ({ game }) => {
    if (game) {
      displayBlocker ??= powerSaveBlocker.start('prevent-display-sleep')
    } else if (displayBlocker !== undefined) {
      powerSaveBlocker.stop(displayBlocker)
      displayBlocker = undefined
    }
  })

  powerMonitor.on('suspend', () => void door.dispatch(OPERATOR, { type: 'pause' }))
}
