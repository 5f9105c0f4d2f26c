import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { run, say, Stop, TO_STDERR } from './run.js'

export const chromium = {
  name: 'Chromium',
  setting: 'CHROMIUM_PATH',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  places: [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  ],
  packages: {
    apt: 'chromium',
    dnf: 'chromium',
    pacman: 'chromium',
    brew: 'google-chrome',
    winget: 'Google.Chrome',
  },
}

export const mosquitto = {
  name: 'Mosquitto',
  isOptional: true,
  commands: ['mosquitto'],
  places: ['/usr/sbin/mosquitto', '/usr/local/sbin/mosquitto', '/opt/homebrew/sbin/mosquitto'],
  packages: { apt: 'mosquitto', dnf: 'mosquitto', pacman: 'mosquitto', brew: 'mosquitto' },
  // Debian starts it as a service, now and at every boot. The tests start their own.
  afterApt: ['service mosquitto stop', 'update-rc.d mosquitto disable'],
}

/** Arduino's own bootloaders, which the flashing tests run on the emulated chips. */
export const BOOTLOADERS = '/usr/share/arduino/hardware/arduino/avr/bootloaders'

/**
 * What the tests need besides npm's packages. `platforms`, if given, limits where. An optional one
 * is asked for only where there is a package of it; elsewhere its tests are skipped.
 */
export const TEST_PROGRAMS = [
  chromium,
  mosquitto,
  {
    name: 'socat',
    platforms: ['linux'],
    commands: ['socat'],
    packages: { apt: 'socat', dnf: 'socat', pacman: 'socat' },
  },
  {
    name: "Arduino's bootloaders",
    isOptional: true,
    files: [BOOTLOADERS],
    packages: { apt: 'arduino-core-avr' },
  },
]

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
    .filter(({ isOptional, packages }) => !isOptional || packages[manager])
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
