import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app } from 'electron'
import type { Door } from '../../arcade/door'
import { OPERATOR } from '../../arcade/roles'
import { toArguments, type Settings } from '../settings'

/** Acts on a change only, so that a console on another data folder leaves the entry alone. */
export function followLoginSetting(
  door: Door,
  settings: Settings,
  log: (line: string) => void,
): void {
  let isOn = door.view(OPERATOR).kiosk?.settings.startAtLogin ?? false
  door.watch(OPERATOR, ({ kiosk }) => {
    if (!kiosk || kiosk.settings.startAtLogin === isOn) return
    isOn = !isOn
    try {
      startAtLogin(isOn, [...(app.isPackaged ? [] : [app.getAppPath()]), ...toArguments(settings)])
    } catch (error) {
      log(`Start at log-in could not be changed: ${String(error)}`)
    }
  })
}

function startAtLogin(openAtLogin: boolean, args: string[]): void {
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin, args: args.map((arg) => `"${arg}"`) })
    return
  }
  const file = join(app.getPath('appData'), 'autostart/breadboard-arcade.desktop')
  if (!openAtLogin) {
    rmSync(file, { force: true })
    return
  }
  const command = [process.execPath, ...args].map(quote).join(' ')
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(
    file,
    `[Desktop Entry]\nType=Application\nName=Breadboard Arcade\nExec=${command}\n`,
  )
}

/** A desktop entry is unescaped twice: as a string, then as a command. */
function quote(word: string): string {
  return `"${word
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`
}
