import type { IncomingMessage } from 'node:http'
import { failure, type Failure } from '../../protocol/refusals'

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]']

/** Keeps out other web sites: Host shows a rebound name, and Origin a foreign page. */
export function refuseForeign({ headers, socket }: IncomingMessage): Failure | undefined {
  const host = headers.host?.toLowerCase() ?? ''
  // Any port, since `ssh -L` may forward from another one.
  const name = host.replace(/:\d{1,5}$/, '')
  if (!LOOPBACK_NAMES.includes(name) && name !== socket.localAddress) {
    return failure(
      'forbidden',
      'The Host header is foreign. Use the address that the console shows.',
    )
  }
  if (headers.origin !== undefined && headers.origin.toLowerCase() !== `http://${host}`) {
    return failure('forbidden', "The Origin header is foreign. Only the console's page may call.")
  }
  return undefined
}
