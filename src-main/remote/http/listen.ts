import { once } from 'node:events'
import type { AddressInfo, Server } from 'node:net'
import { problem, type Problem } from '../../protocol/refusals'

export const LOOPBACK = '127.0.0.1'

/** "ARCD" on a phone keypad. */
export const DEFAULT_PORT = 2723

export class ListenError extends Error {
  readonly problem: Problem

  constructor(port: number, cause: NodeJS.ErrnoException) {
    const values = { of: 'port', port, error: cause.code ?? null, cause: cause.message }
    const why = problem('cannot-listen', values)
    super(why.message, { cause })
    this.problem = why
  }
}

/** Resolves with the port. With none asked for, it tries the default and then any free one. */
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
    throw new ListenError(port, cause as NodeJS.ErrnoException)
  }
}
