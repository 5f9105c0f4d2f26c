import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { app } from 'electron'
import type { Dispatcher } from '../../arcade/dispatch/dispatcher'
import { OPERATOR } from '../../arcade/dispatch/rights'
import { BUILT_IN_WIRINGS } from '../../cabinet/wiring/wiring'
import { toArguments, type Settings } from '../common/flags'

const AGENT_LABEL = 'org.example.breadboard-arcade.login'

/** Acts on a change only, so that a console on another data folder leaves the entry alone. */
export function followLoginSetting(
  dispatcher: Dispatcher,
  settings: Settings,
  log: (line: string) => void,
): void {
  let isOn = dispatcher.view(OPERATOR).kiosk?.settings.startAtLogin ?? false
  dispatcher.watch(OPERATOR, ({ kiosk }) => {
    if (!kiosk || kiosk.settings.startAtLogin === isOn) return
    isOn = !isOn
    try {
      startAtLogin(isOn, argumentsAtLogin(settings))
    } catch (error) {
      log(`Start at log-in could not be changed: ${String(error)}`)
    }
  })
}

/** A log-in starts in another folder, so a wiring file is given by its whole path. */
function argumentsAtLogin(settings: Settings): string[] {
  const isBuiltIn = BUILT_IN_WIRINGS.some(({ name }) => name === settings.wiring)
  const wiring = isBuiltIn ? settings.wiring : settings.wiring && resolve(settings.wiring)
  return [...(app.isPackaged ? [] : [app.getAppPath()]), ...toArguments({ ...settings, wiring })]
}

function startAtLogin(openAtLogin: boolean, args: string[]): void {
  const command = [process.execPath, ...args]
  if (process.platform === 'win32') {
    // Electron quotes each argument itself.
    app.setLoginItemSettings({ openAtLogin, args })
  } else if (process.platform === 'darwin') {
    // A login item takes no arguments there, so one that was set before gives way to an agent.
    app.setLoginItemSettings({ openAtLogin: false })
    const file = join(app.getPath('home'), `Library/LaunchAgents/${AGENT_LABEL}.plist`)
    setFile(file, openAtLogin && launchAgent(command))
  } else {
    const file = join(app.getPath('appData'), 'autostart/breadboard-arcade.desktop')
    setFile(file, openAtLogin && desktopEntry(command))
  }
}

function setFile(file: string, text: string | false): void {
  if (text === false) {
    rmSync(file, { force: true })
    return
  }
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}

/** launchd would otherwise throttle it, and end the copy that a failed kiosk starts of itself. */
function launchAgent(command: string[]): string {
  const escape = (word: string) => word.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>${AGENT_LABEL}</string>
  <key>ProgramArguments</key>
  <array>${command.map((word) => `<string>${escape(word)}</string>`).join('')}</array>
  <key>RunAtLoad</key><true/>
  <key>ProcessType</key><string>Interactive</string>
  <key>AbandonProcessGroup</key><true/>
</dict>
</plist>
`
}

/** A desktop entry's command is unescaped twice: as a string, then as a command. */
function desktopEntry(command: string[]): string {
  const escape = (word: string) =>
    word
      .replace(/["`$\\]/g, '\\$&')
      .replaceAll('\\', '\\\\')
      .replaceAll('%', '%%')
  const exec = command.map((word) => `"${escape(word)}"`).join(' ')
  return `[Desktop Entry]\nType=Application\nName=Breadboard Arcade\nExec=${exec}\n`
}
