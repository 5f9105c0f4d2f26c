import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, it } from 'vitest'
import { openDesktop, pretendPlatform, scratchFolder } from '../../support/desktop'

/** `turn` changes the setting as on that system. */
async function desktopOn(platform, args = []) {
  const home = scratchFolder()
  const desktop = await openDesktop(args, { home, dataDir: join(home, 'R&D 100% $x') })
  async function turn(startAtLogin) {
    const undo = pretendPlatform(platform)
    const { view } = await desktop.link.send({ type: 'kiosk-set', settings: { startAtLogin } })
    undo()
    expect(view.kiosk.settings.startAtLogin).toBe(startAtLogin)
  }
  return { ...desktop, home, turn }
}

it('hands Windows the arguments unquoted, with a whole path to the wiring', async () => {
  const wiring = join(import.meta.dirname, '../../../examples/active-high.json')
  const { turn, seen, dataDir } = await desktopOn('win32', [`--wiring=${relative('.', wiring)}`])
  expect(seen.loginItems).toEqual([])
  await turn(true)
  await turn(false)
  const args = ['/app', '--board=none', `--wiring=${wiring}`, `--data-dir=${dataDir}`]
  expect(seen.loginItems).toEqual([
    { openAtLogin: true, args },
    { openAtLogin: false, args },
  ])
})

it('gives macOS a launch agent, since its login items take no arguments', async () => {
  const { turn, home, seen } = await desktopOn('darwin', ['--wiring=starter'])
  const file = join(home, 'Library/LaunchAgents/org.example.breadboard-arcade.login.plist')
  await turn(true)
  expect(readFileSync(file, 'utf8')).toMatch(
    /<string>--wiring=starter<\/string><string>--data-dir=.*R&#38;D 100% \$x<\/string><\/array>/,
  )
  expect(seen.loginItems).toEqual([{ openAtLogin: false }])
  await turn(false)
  expect(existsSync(file)).toBe(false)
})

it('gives Linux an autostart entry, escaped as its format asks', async () => {
  const { turn, home } = await desktopOn('linux')
  const file = join(home, '.config/autostart/breadboard-arcade.desktop')
  await turn(true)
  expect(readFileSync(file, 'utf8')).toMatch(
    /^Exec=".+" "\/app" "--board=none" "--data-dir=.*R&D 100%% \\\\\$x"$/m,
  )
  await turn(false)
  expect(existsSync(file)).toBe(false)
})

it('logs an entry that cannot be written', async () => {
  const { turn, home, logged } = await desktopOn('linux')
  writeFileSync(join(home, '.config'), '')
  await turn(true)
  expect(logged()).toContain('Start at log-in could not be changed')
})
