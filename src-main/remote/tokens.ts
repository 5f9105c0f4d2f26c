import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { OPERATOR, type Principal } from '../arcade/roles'
import { failure } from '../protocol/replies'

export interface Tokens {
  operator: string
  /** The one place where a token becomes a principal. */
  identify(token: string): Principal | undefined
}

export const UNAUTHORIZED = failure(
  'unauthorized',
  'The token is missing or wrong. Use the one after #token= in the address printed at start.',
)

export function issueTokens(): Tokens {
  const operator = randomBytes(24).toString('hex')
  return {
    operator,
    identify: (token) => (isSame(token, operator) ? OPERATOR : undefined),
  }
}

/** Digests have one length, so the time taken tells nothing about the token. */
function isSame(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return timingSafeEqual(digest(given), digest(expected))
}
