import type { Link } from '../../../src-main/protocol/link'
import { socketLink } from './socket-link'

const TOKEN_KEY = 'arcade.token'

/** The link that this page's host offers; null in a browser that was given no token. */
export function pageLink(): Link | null {
  if (globalThis.arcadeLink) return globalThis.arcadeLink
  // Pasting a new address into this tab changes only the hash, which loads nothing by itself.
  addEventListener('hashchange', () => tokenInAddress() && location.reload())
  const token = takeToken()
  return token ? socketLink(`${location.origin.replace(/^http/, 'ws')}/api/live`, token) : null
}

function tokenInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('token')
}

/** Moves the token from the address bar, where a whole class could read it, to session storage. */
function takeToken(): string | null {
  const given = tokenInAddress()
  try {
    if (!given) return sessionStorage.getItem(TOKEN_KEY)
    sessionStorage.setItem(TOKEN_KEY, given)
    history.replaceState(null, '', location.pathname + location.search)
  } catch {
    // Storage is switched off, so the address has to keep the token.
  }
  return given
}
