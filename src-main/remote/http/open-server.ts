import type { Api } from './api'
import { LIMITS } from './limits'
import { LOOPBACK } from './listen'
import { openListener, type Listener } from './listener'
import { Tokens } from './tokens'

export interface ServerOptions
  extends Omit<Api, 'limits' | 'tokens'>, Partial<Pick<Api, 'limits' | 'tokens'>> {
  /** Undefined for the default port, or a free one if that is taken. */
  port: number | undefined
}

export interface RemoteServer extends Listener {
  /** The page's address, with the operator's token. */
  url: string
}

/** The operator's server, on the loopback address. Throws `ListenError`. */
export async function openServer(options: ServerOptions): Promise<RemoteServer> {
  const { port, limits = LIMITS, tokens = new Tokens(options.clock, limits), ...rest } = options
  const listener = await openListener({ ...rest, limits, tokens }, LOOPBACK, port)
  return { ...listener, url: `http://${LOOPBACK}:${listener.port}/#token=${tokens.operator}` }
}
