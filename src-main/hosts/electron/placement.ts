import { mkdirSync } from 'node:fs'
import { screen, shell, type BrowserWindow, type Rectangle } from 'electron'
import type { View } from '../../protocol/view'
import type { DesktopWindow } from '../common/app-feature'
import { readWindowState, writeWindowState, type WindowState } from './window-state'

const FIRST_SIZE = { width: 1280, height: 800 }
const SAVE_AFTER_MS = 1000

/** Where the window was left, moved onto a display that is still there. */
export function startingBounds(dataDir: string): Rectangle {
  const { x, y, width, height } = screen.getPrimaryDisplay().workArea
  const centred = {
    x: x + Math.round((width - FIRST_SIZE.width) / 2),
    y: y + Math.round((height - FIRST_SIZE.height) / 2),
    ...FIRST_SIZE,
  }
  return onDisplay(readWindowState(dataDir).bounds ?? centred)
}

function onDisplay(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width))
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height))
  return { x, y, width, height }
}

/** The window's place and mode: remembered between runs, full-screen by F11, and held by a kiosk. */
export class Placement implements DesktopWindow {
  readonly #window: BrowserWindow
  readonly #dataDir: string
  readonly #state: WindowState
  #isKiosk = false
  #saveTimer: NodeJS.Timeout | undefined

  constructor(window: BrowserWindow, dataDir: string) {
    this.#window = window
    this.#dataDir = dataDir
    this.#state = readWindowState(dataDir)
    if (this.#state.isMaximized) window.maximize()
    if (this.#state.isFullScreen) window.setFullScreen(true)

    const note = (): void => this.#noteBounds()
    window.on('move', note).on('resize', note).on('maximize', note).on('unmaximize', note)
    window.on('enter-full-screen', () => this.#noteFullScreen(true))
    window.on('leave-full-screen', () => {
      this.#noteFullScreen(false)
      // Windows sends this from within the call that leaves, which must finish first.
      setImmediate(() => this.#holdKiosk())
    })
    // Every real quit ends in `app.exit`, which asks no window.
    window.on('close', (event) => {
      if (this.#isKiosk) event.preventDefault()
    })
    window.webContents.on('before-input-event', (event, { type, key, isAutoRepeat }) => {
      if (type !== 'keyDown' || key !== 'F11') return
      event.preventDefault()
      if (!isAutoRepeat && !this.#isKiosk) window.setFullScreen(!window.isFullScreen())
    })
    screen.on('display-removed', () => this.#followDisplays())
    screen.on('display-added', () => this.#followDisplays())
  }

  isKiosk(): boolean {
    return this.#isKiosk
  }

  isFullScreen(): boolean {
    return this.#isKiosk || this.#state.isFullScreen
  }

  setFullScreen(on: boolean): void {
    this.#window.setFullScreen(on)
  }

  onFullScreen(listener: () => void): void {
    this.#window.on('enter-full-screen', listener).on('leave-full-screen', listener)
  }

  async openFolder(path: string): Promise<string> {
    // The log's folder is made only with its first line.
    mkdirSync(path, { recursive: true })
    return shell.openPath(path)
  }

  follow({ kiosk }: View): void {
    const startsAsKiosk = kiosk?.settings.on ?? false
    if (startsAsKiosk !== this.#state.startsAsKiosk) this.#remember({ startsAsKiosk })
    if (this.#isKiosk === Boolean(kiosk?.screen) || this.#window.isDestroyed()) return
    this.#isKiosk = !this.#isKiosk
    this.#window.setKiosk(this.#isKiosk)
  }

  /** Writes at once what would otherwise be written in a moment. */
  save(): void {
    if (this.#saveTimer) writeWindowState(this.#dataDir, this.#state)
    clearTimeout(this.#saveTimer)
    this.#saveTimer = undefined
  }

  #noteBounds(): void {
    const window = this.#window
    if (this.#isKiosk || window.isFullScreen() || window.isMinimized()) return
    this.#remember({ bounds: window.getNormalBounds(), isMaximized: window.isMaximized() })
  }

  #noteFullScreen(isFullScreen: boolean): void {
    if (!this.#isKiosk) this.#remember({ isFullScreen })
  }

  #remember(change: Partial<WindowState>): void {
    Object.assign(this.#state, change)
    this.#saveTimer ??= setTimeout(() => this.save(), SAVE_AFTER_MS)
  }

  #followDisplays(): void {
    const window = this.#window
    if (window.isDestroyed()) return
    if (this.#isKiosk) {
      // Leaving takes time on macOS, so `leave-full-screen` is what enters again.
      window.setKiosk(false)
      if (window.isFullScreen()) window.setFullScreen(false)
      else this.#holdKiosk()
    } else if (!window.isFullScreen() && !window.isMaximized()) {
      window.setBounds(onDisplay(window.getBounds()))
    }
  }

  /** Some desktops drop full screen when a monitor is switched off. */
  #holdKiosk(): void {
    const window = this.#window
    if (!this.#isKiosk || window.isDestroyed() || window.isFullScreen()) return
    // macOS ignores being put in a mode that it thinks it is in.
    window.setKiosk(false)
    // Wayland ignores this, and chooses the display itself.
    window.setBounds(screen.getDisplayMatching(window.getBounds()).bounds)
    window.setKiosk(true)
  }
}
