import { client } from './serve'

/** The reply of `POST /api/join`. */
export async function sendCode(origin: string, code: string, token = '') {
  const headers = { Authorization: `Bearer ${token}` }
  const body = JSON.stringify({ code })
  return (await fetch(`${origin}/api/join`, { method: 'POST', headers, body })).json()
}

/** Turns phones on, and gives a role's code. `host` is the operator's `client`. */
export async function joinCode(host, role) {
  return (await host.command({ type: 'phones-switch', on: true })).view.phones.codes[role]
}

/** The phone's page as its QR code opens it, but on the loopback address. */
export async function phoneUrl(host, role) {
  return `${host.origin}/join#code=${await joinCode(host, role)}`
}

async function join(host, role) {
  const reply = await sendCode(host.origin, await joinCode(host, role))
  if (!reply.ok) throw new Error(reply.error.message)
  return client(`${host.origin}/#token=${reply.token}`)
}

/** Each gives a `client` with the phone's token. */
export const joinPad = (host) => join(host, 'pad')
export const joinRemote = (host) => join(host, 'remote')
