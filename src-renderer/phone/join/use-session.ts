import { useDocumentVisibility, useEventListener, useLocalStorage } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import type { Joined, PhoneRole } from '../../../src-main/protocol/phones'
import { sentenceOf, type Failure } from '../../../src-main/protocol/refusals'
import { socketLink } from '../../app/link/socket-link'
import { useArcade } from '../../app/stores/arcade'
import { t, type Sentence } from '../../ui/words'

const JOIN_TIMEOUT_MS = 8000

interface PhoneSession {
  /** Undefined until the phone has joined. */
  role: Readonly<Ref<PhoneRole | undefined>>
  problem: Ref<Sentence | null>
  isJoining: Ref<boolean>
  join: (code: string) => Promise<void>
}

/** Exchanges a join code for a token, stores it, and keeps the link to the host open with it. */
export function useSession(): PhoneSession {
  const arcade = useArcade()
  const session = useLocalStorage<{ role?: PhoneRole; token?: string }>('arcade.phone', {})
  const problem = shallowRef<Sentence | null>(null)
  const isJoining = ref(false)
  const reconnections = ref(0)

  async function join(code: string) {
    isJoining.value = true
    const reply = await askToJoin(code, session.value.token)
    isJoining.value = false
    problem.value = reply?.ok ? null : () => whyNotJoined(reply)
    if (reply?.ok) session.value = { role: reply.role, token: reply.token }
  }

  /** The code is removed from the address, or a reload would let a removed pad straight back in. */
  function joinByAddress() {
    const code = new URLSearchParams(location.hash.slice(1)).get('code')
    if (!code) return
    history.replaceState(null, '', location.pathname)
    void join(code)
  }

  joinByAddress()
  useEventListener('hashchange', joinByAddress)
  // After a sleep the old socket can look open for minutes, so it is replaced.
  watch(useDocumentVisibility(), (state) => state === 'visible' && reconnections.value++)
  useEventListener('online', () => reconnections.value++)

  watch(
    [() => session.value.token, reconnections],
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
      session.value = {}
      arcade.view = null
      problem.value ??= () => t('phone.signedOut')
    },
  )

  return { role: computed(() => session.value.role), problem, isJoining, join }
}

function whyNotJoined(reply: Failure | undefined): string {
  if (!reply) return t('phone.unreachable')
  return reply.refusal ? sentenceOf(reply.refusal, t) : reply.error.message
}

/** Any old token is sent too, so that a phone that scans again keeps its place and name. */
async function askToJoin(code: string, token = ''): Promise<Joined | Failure | undefined> {
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), JOIN_TIMEOUT_MS)
  try {
    const response = await fetch('/api/join', {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify({ code }),
      signal: timeout.signal,
    })
    return (await response.json()) as Joined | Failure
  } catch {
    return undefined
  } finally {
    clearTimeout(timer)
  }
}
