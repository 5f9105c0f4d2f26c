import { say } from './run.js'

const FLAG = '--mqtt'

/**
 * Anyone on the computer can read a command line, so this moves the password in `--mqtt` to the
 * environment. Gives the arguments and the environment for a child.
 */
export function movePassword(given, env = process.env) {
  const rest = [...given]
  const args = []
  let password
  while (rest.length > 0) {
    let arg = rest.shift()
    if (arg === FLAG && rest.length > 0) arg = `${FLAG}=${rest.shift()}`
    if (arg.startsWith(`${FLAG}=`)) {
      const broker = split(arg.slice(FLAG.length + 1))
      arg = `${FLAG}=${broker.address}`
      password = broker.password
    }
    args.push(arg)
  }
  if (!password) return { args, env }
  // On Linux and macOS, this takes the place of our own command line.
  process.title = 'breadboard-arcade'
  say('A password in --mqtt can be seen by others here. Put it in ARCADE_MQTT_PASSWORD instead.')
  return { args, env: { ...env, ARCADE_MQTT_PASSWORD: password } }
}

function split(address) {
  if (!address.includes('@')) return { address }
  try {
    const url = new URL(address)
    const password = decodeURIComponent(url.password)
    url.password = ''
    // A password with a bare /, ? or # in it ends up in these parts.
    const isMisread = `${url.pathname}${url.search}${url.hash}`.includes('@')
    if (!isMisread) return { address: url.href, password }
  } catch {
    // As below.
  }
  // The console would refuse the address. It refuses this too, and says how to write one.
  return { address: 'unreadable' }
}
