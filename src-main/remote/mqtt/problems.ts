import type { Problem } from '../../protocol/refusals'

/** MQTT's return codes for a bad user or password, and for "not authorised". */
const LOG_IN_REFUSALS: unknown[] = [4, 5]

/** Only the error's code is quoted: its text is not ours, and might hold anything. */
export function connectionProblem(url: string, error?: Error): Problem {
  const code = error && 'code' in error ? error.code : undefined
  if (LOG_IN_REFUSALS.includes(code)) {
    return {
      code: 'wrong-password',
      message: `${url} refused the user or password. For Blynk, the password is the device's auth token.`,
    }
  }
  if (typeof code === 'string' && /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) {
    return {
      code: 'untrusted',
      message: `The certificate of ${url} is not trusted (${code}). Check the address and this computer's date, or name your own authority in NODE_EXTRA_CA_CERTS.`,
    }
  }
  const cause = typeof code === 'string' ? ` (${code})` : ''
  return {
    code: 'unreachable',
    message: `${url} cannot be reached${cause}. Check the address, that the broker is running, and that no firewall blocks its port.`,
  }
}

export const DEAF: Problem = {
  code: 'not-subscribed',
  message: 'The broker will not pass Start on. Allow this user to read downlink/#.',
}

export function refusedRedirect(why: string): Problem {
  return {
    code: 'redirect-refused',
    message: `A redirect was not followed: ${why}. If you trust the new address, enter it yourself.`,
  }
}
