import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { version } from '../../../package.json'
import { openDesktop } from '../../support/desktop'
import { LAPTOP } from '../../support/electron-double'

const area = { x: 1366, y: 0, width: 1920, height: 1080 }
const PROJECTOR = { bounds: area, workArea: area }
const ON_PROJECTOR = { x: 1500, y: 100, width: 1600, height: 900 }

const pressF11 = ({ webContents }, isAutoRepeat = false) =>
  webContents.emit('before-input-event', {}, { type: 'keyDown', key: 'F11', isAutoRepeat })
const appView = async (link) => (await link.send({ type: 'menu' })).view.app

async function leftOnProjector() {
  const desktop = await openDesktop([], { displays: [LAPTOP, PROJECTOR] })
  desktop.window.window.setBounds(ON_PROJECTOR)
  return desktop
}

describe('the desktop window', () => {
  it('first opens in the middle of the display, and no larger', async () => {
    const { window } = await openDesktop()
    expect(window.bounds).toEqual({ x: 43, y: 0, width: 1280, height: 728 })
  })

  it('opens as it was left', async () => {
    const { window, quit, dataDir } = await leftOnProjector()
    window.window.maximize()
    pressF11(window)
    await expect.poll(() => window.isFullScreen).toBe(true)
    await quit()

    const again = (await openDesktop([], { dataDir, displays: [LAPTOP, PROJECTOR] })).window
    await expect.poll(() => again.isFullScreen).toBe(true)
    expect(again).toMatchObject({ bounds: ON_PROJECTOR, isMaximized: true })
  })

  it('opens on the laptop once the projector has gone, and where its file is damaged', async () => {
    const { quit, dataDir } = await leftOnProjector()
    await quit()
    const second = await openDesktop([], { dataDir })
    expect(second.window.bounds).toEqual(LAPTOP.workArea)
    await second.quit()
    writeFileSync(join(dataDir, 'electron/window.json'), '{"bounds":')
    expect((await openDesktop([], { dataDir })).window.bounds.width).toBe(1280)
  })

  it('goes full-screen and back by F11 or by command, and tells the page', async () => {
    const { window, link } = await openDesktop()
    const told = []
    link.watch(({ app }) => told.push(app.window.isFullScreen))
    expect(pressF11(window)).toBe(true)
    await expect.poll(() => told.at(-1)).toBe(true)
    await link.send({ type: 'app-full-screen', on: false })
    await expect.poll(() => told.at(-1)).toBe(false)

    pressF11(window, true)
    await new Promise((resolve) => setTimeout(resolve, 20))
    expect(window.isFullScreen).toBe(false)
  })

  it("opens its data and log folders, and passes on the system's complaint", async () => {
    const { link, seen, dataDir } = await openDesktop()
    const folders = { data: dataDir, logs: join(dataDir, 'logs') }
    expect(await appView(link)).toEqual({ version, folders, window: { isFullScreen: false } })
    for (const folder of ['data', 'logs']) await link.send({ type: 'app-open-folder', folder })
    expect(seen.opened).toEqual([folders.data, folders.logs])
    seen.complaint = 'No file manager'
    expect(await link.send({ type: 'app-open-folder', folder: 'data' })).toMatchObject({
      applied: false,
      reason: expect.stringContaining('No file manager'),
    })
  })
})

describe("a kiosk's window", () => {
  it('stays full-screen and opens no folder, even for staff, and is not remembered', async () => {
    const { window, link, quit, dataDir, seen } = await openDesktop(['--kiosk'])
    await expect.poll(() => window.isFullScreen).toBe(true)
    let left = 0
    window.window.on('leave-full-screen', () => left++)
    pressF11(window)
    await link.send({ type: 'pin-unlock', pin: '0000' })
    const refused = { applied: false, code: 'kiosk-on' }
    expect(await link.send({ type: 'app-full-screen', on: false })).toMatchObject(refused)
    expect(await link.send({ type: 'app-open-folder', folder: 'data' })).toMatchObject(refused)
    await quit()
    expect({ left, opened: seen.opened }).toEqual({ left: 0, opened: [] })

    expect((await appView((await openDesktop([], { dataDir })).link)).window.isFullScreen).toBe(
      false,
    )
  })

  it('enters full screen again when the system drops it', async () => {
    const { window } = await openDesktop(['--kiosk'])
    await expect.poll(() => window.isFullScreen).toBe(true)
    const entered = new Promise((resolve) => window.window.on('enter-full-screen', resolve))
    window.window.setFullScreen(false)
    await entered
    expect(window.isKiosk).toBe(true)
  })

  it.each([false, true])(
    'moves off a display that has gone (full-screen before: %s)',
    async (before) => {
      const displays = [LAPTOP, PROJECTOR]
      const { window, link, electron } = await openDesktop([], { displays })
      window.window.setBounds(ON_PROJECTOR)
      window.window.setFullScreen(before)
      await expect.poll(() => window.isFullScreen).toBe(before)
      await link.send({ type: 'kiosk-set', settings: { on: true } })
      await expect.poll(() => window.isFullScreen).toBe(true)
      displays.pop()
      electron.screen.emit('display-removed')
      await expect
        .poll(() => window)
        .toMatchObject({ bounds: LAPTOP.bounds, isFullScreen: true, isKiosk: true })
    },
  )
})
