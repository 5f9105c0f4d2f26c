import { once } from 'node:events'
import type { AddressInfo, Server } from 'node:net'

export const LOOPBACK = '127.0.0.1'

/** "ARCD" on a phone keypad. */
export const DEFAULT_PORT = 2723

export class ListenError extends Error {}

/** Resolves with the port. One that was asked for is never swapped for another. */
export async function listen(
  server: Server,
  asked: number | undefined,
  address = LOOPBACK,
): Promise<number> {
  if (asked !== undefined) return listenOn(server, asked, address)
  return listenOn(server, DEFAULT_PORT, address).catch(() => listenOn(server, 0, address))
}

async function listenOn(server: Server, port: number, address: string): Promise<number> {
  try {
    await once(server.listen(port, address), 'listening')
    return (server.address() as AddressInfo).port
  } catch (cause) {
    const trouble = describe(cause as NodeJS.ErrnoException)
    const cure = 'Choose another with --port=N, or any free one with --port=0.'
    throw new ListenError(`Port ${port} ${trouble}. ${cure}`, { cause })
  }
}

function describe({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'EADDRINUSE') return 'is in use by another program'
  if (code === 'EACCES') return 'is forbidden to this user'
  return `cannot be opened (${message})`
}
