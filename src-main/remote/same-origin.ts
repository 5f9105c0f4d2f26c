import type { IncomingHttpHeaders } from 'node:http'
import { failure, type Failure } from '../protocol/replies'

/** Any port, since `ssh -L` may forward from another one. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i

/** Keeps out other web sites: Host shows a rebound name, and Origin a foreign page. */
export function refuseForeign({ host = '', origin }: IncomingHttpHeaders): Failure | undefined {
  if (!LOOPBACK_HOST.test(host)) {
    return failure('forbidden', 'The Host header is foreign. Use 127.0.0.1 or localhost.')
  }
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return failure('forbidden', "The Origin header is foreign. Only the console's page may call.")
  }
  return undefined
}
