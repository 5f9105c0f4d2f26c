import { useDocumentVisibility, useEventListener, useLocalStorage } from '@vueuse/core'
import { computed, ref, watch, type Ref } from 'vue'
import type { Joined, PhoneRole } from '../../src-main/protocol/phones'
import type { Failure } from '../../src-main/protocol/refusals'
import { socketLink } from '../app/link/socket-link'
import { useArcade } from '../app/stores/arcade'
import { t } from '../ui/words'

const JOIN_TIMEOUT_MS = 8000

interface PhonePass {
  /** Undefined until the phone has joined. */
  role: Readonly<Ref<PhoneRole | undefined>>
  trouble: Ref<string | null>
  isJoining: Ref<boolean>
  join: (code: string) => Promise<void>
}

/** Turns a code into a token, keeps it, and holds the arcade's link open with it. */
export function usePass(): PhonePass {
  const arcade = useArcade()
  const pass = useLocalStorage<{ role?: PhoneRole; token?: string }>('arcade.phone', {})
  const trouble = ref<string | null>(null)
  const isJoining = ref(false)
  const wakings = ref(0)

  async function join(code: string) {
    isJoining.value = true
    const reply = await askToJoin(code, pass.value.token)
    isJoining.value = false
    trouble.value = reply?.ok ? null : (reply?.error.message ?? t('phone.unreachable'))
    if (reply?.ok) pass.value = { role: reply.role, token: reply.token }
  }

  /** The code leaves the address, or a reload would let a removed pad straight back in. */
  function joinByAddress() {
    const code = new URLSearchParams(location.hash.slice(1)).get('code')
    if (!code) return
    history.replaceState(null, '', location.pathname)
    void join(code)
  }

  joinByAddress()
  useEventListener('hashchange', joinByAddress)
  // After a sleep the old socket can look open for minutes, so it is replaced.
  watch(useDocumentVisibility(), (state) => state === 'visible' && wakings.value++)
  useEventListener('online', () => wakings.value++)

  watch(
    [() => pass.value.token, wakings],
    ([token], _, onCleanup) => {
      if (!token) return
      const link = socketLink(`${location.origin.replace(/^http/, 'ws')}/api/live`, token)
      arcade.connect(link)
      onCleanup(() => link.close())
    },
    { immediate: true },
  )
  watch(
    () => arcade.connection,
    (connection) => {
      if (connection !== 'unauthorized') return
      pass.value = {}
      arcade.view = null
      trouble.value ??= t('phone.signedOut')
    },
  )

  return { role: computed(() => pass.value.role), trouble, isJoining, join }
}

/** The token goes along, so that scanning a second time keeps the seat. */
async function askToJoin(code: string, token = ''): Promise<Joined | Failure | undefined> {
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(), JOIN_TIMEOUT_MS)
  try {
    const response = await fetch('/api/join', {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify({ code }),
      signal: patience.signal,
    })
    return (await response.json()) as Joined | Failure
  } catch {
    return undefined
  } finally {
    clearTimeout(timer)
  }
}
