import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { run, say, Stop, TO_STDERR } from './run.js'

const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser', 'Vivaldi']
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
  'Vivaldi/Application/vivaldi.exe',
]

/** Any browser of the family will do, whether it was installed for everyone or for one user. */
export const chromium = {
  name: 'Chromium',
  setting: 'CHROMIUM_PATH',
  commands: [
    ...['google-chrome', 'google-chrome-stable', 'chromium', 'microsoft-edge'],
    ...['microsoft-edge-stable', 'brave-browser', 'brave', 'vivaldi', 'vivaldi-stable'],
    // Last, since on Ubuntu it may be only a script that says to install the snap.
    'chromium-browser',
  ],
  get places() {
    const { LOCALAPPDATA, ProgramFiles, 'ProgramFiles(x86)': programFiles32 } = process.env
    const within = (folders, paths) =>
      paths.flatMap((path) => folders.filter(Boolean).map((folder) => join(folder, path)))
    return [
      ...within(
        ['/Applications', join(homedir(), 'Applications')],
        MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
      ),
      ...within([ProgramFiles, programFiles32, LOCALAPPDATA], WINDOWS_APPS),
    ]
  },
  packages: {
    apt: 'chromium',
    dnf: 'chromium',
    pacman: 'chromium',
    brew: 'google-chrome',
    winget: 'Google.Chrome',
  },
}

const INSTALL_COMMANDS = {
  apt: 'sudo apt-get update && sudo apt-get install -y',
  dnf: 'sudo dnf install -y',
  pacman: 'sudo pacman -S --needed',
  brew: 'brew install',
  winget: 'winget install',
}

/** The program's path: from its setting, on PATH, or in one of its usual places. */
export function locate(program) {
  const { name, setting, commands = [], places = [], files = [] } = program
  const chosen = setting && process.env[setting]
  if (chosen) {
    if (isProgram(chosen)) return chosen
    throw new Stop(
      `${setting} is ${chosen}, which is no program. Point it at ${name}, or unset it.`,
    )
  }
  // Some packages hold only data, and are known by one of their files.
  return (
    [...commands.flatMap(candidatesOnPath), ...places].find(isProgram) ?? files.find(existsSync)
  )
}

/** Installs what is missing where that needs no password. Elsewhere, says how to. */
export async function ensurePrograms(programs, whoNeeds = 'The tests need') {
  const manager = packageManager()
  const missing = programs
    .filter(({ platforms }) => platforms?.includes(process.platform) ?? true)
    .filter((program) => !locate(program))
  if (missing.length === 0) return

  const need = `${whoNeeds} ${missing.map(({ name }) => name).join(' and ')}.`
  if (missing.some((program) => !program.packages[manager])) {
    throw new Stop(`${need} Install that, then try again.`)
  }

  const packages = [...new Set(missing.flatMap((program) => program.packages[manager].split(' ')))]
  const afterwards = manager === 'apt' ? missing.flatMap(({ afterApt = [] }) => afterApt) : []
  if (manager !== 'apt' || process.getuid() !== 0) {
    const install = `${INSTALL_COMMANDS[manager]} ${packages.join(' ')}`
    const command = [install, ...afterwards].join(' && sudo ')
    throw new Stop(`${need} Run this, then try again:\n\n  ${command}\n`)
  }

  say(`${need} Installing with apt: ${packages.join(' ')}`)
  const options = { stdio: TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  // One unreachable source fails the update, yet the rest may well have the packages.
  await run('apt-get', ['update', '-qq'], options)
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...packages]
  if ((await run('apt-get', install, options)) !== 0) {
    throw new Stop(`apt could not install ${packages.join(' ')}: see above.`)
  }
  for (const line of afterwards) {
    const [command, ...args] = line.split(' ')
    if ((await run(command, args, options)) !== 0) say(`"${line}" failed. Run it yourself.`)
  }
}

function packageManager() {
  if (process.platform === 'darwin') return 'brew'
  if (process.platform === 'win32') return 'winget'
  if (locate({ commands: ['apt-get'] })) return 'apt'
  return ['dnf', 'pacman'].find((command) => locate({ commands: [command] }))
}

function candidatesOnPath(command) {
  const file = process.platform === 'win32' ? `${command}.exe` : command
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, file))
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
