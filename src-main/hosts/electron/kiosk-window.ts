import { screen, type BrowserWindow } from 'electron'
import type { Door } from '../../arcade/door'
import { OPERATOR } from '../../arcade/roles'
import type { View } from '../../protocol/view'

/** Keeps the window full-screen and open while the console is a kiosk, and on a real display. */
export function followKiosk(window: BrowserWindow, door: Door): void {
  let isKiosk = false
  function follow({ kiosk }: View): void {
    if (isKiosk === Boolean(kiosk?.screen)) return
    isKiosk = !isKiosk
    window.setKiosk(isKiosk)
  }

  function place(): void {
    if (window.isDestroyed()) return
    const { bounds, workArea } = screen.getDisplayMatching(window.getBounds())
    const { x, y, width, height } = window.getBounds()
    const overlapsAcross = x < bounds.x + bounds.width && x + width > bounds.x
    const overlapsDown = y < bounds.y + bounds.height && y + height > bounds.y
    if (isKiosk) {
      // Some desktops drop full screen when a monitor is switched off.
      window.setKiosk(false)
      window.setBounds(bounds)
      window.setKiosk(true)
    } else if (!overlapsAcross || !overlapsDown) {
      window.setBounds(workArea)
    }
  }

  follow(door.view(OPERATOR))
  window.on('closed', door.watch(OPERATOR, follow))
  // Every real quit ends in `app.exit`, which asks no window.
  window.on('close', (event) => {
    if (isKiosk) event.preventDefault()
  })
  screen.on('display-removed', place)
  screen.on('display-added', place)
}
