import type { Dispatcher } from '../../arcade/dispatch/dispatcher'
import type { Clock } from '../../common/clock'
import { failure } from '../../protocol/refusals'
import type { PhoneSessions } from '../phones/phone-sessions'
import type { Limits } from './limits'
import type { Tokens } from './tokens'

/** What the HTTP routes and the WebSocket both need. */
export interface Api {
  dispatcher: Dispatcher
  clock: Clock
  tokens: Tokens
  limits: Limits
  /** Left out where phones cannot join. */
  sessions?: PhoneSessions
  /** The folder of the built pages. */
  pageDir: string
  log: (line: string) => void
}

export const NOT_JSON = failure('bad-command', 'A command is JSON, such as {"type":"next"}.')
export const INTERNAL = failure('internal', 'The console failed. Its log says why.')

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function pathOf(url = '/'): string {
  return url.replace(/\?.*/s, '')
}
