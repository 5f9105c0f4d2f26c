import {
  useDocumentVisibility,
  useEventListener,
  useLocalStorage,
  useTimeoutPoll,
} from '@vueuse/core'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import type { Joined, PhoneRole } from '../../../src-main/protocol/phones'
import { sentenceOf, type Failure } from '../../../src-main/protocol/refusals'
import { socketLink } from '../../app/link/socket-link'
import { useArcade } from '../../app/stores/arcade'
import { t, type Sentence } from '../../ui/words'

const JOIN_TIMEOUT_MS = 8000
/** A shorter break is only shown as "Connecting…". */
const LOST_AFTER_MS = 2500
const CHECK_EVERY_MS = 3000

interface PhoneSession {
  /** Undefined until the phone has joined. */
  role: Readonly<Ref<PhoneRole | undefined>>
  problem: Ref<Sentence | null>
  isJoining: Ref<boolean>
  isLost: Readonly<Ref<boolean>>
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
    // Any old token is sent too, so that a phone that scans again keeps its place and name.
    const request = { method: 'POST', body: JSON.stringify({ code }) }
    const reply = await ask<Joined | Failure>(
      '/api/join',
      session.value.token ?? '',
      JOIN_TIMEOUT_MS,
      request,
    )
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

  // A socket also looks open when the console loses its power, or the phone its Wi-Fi. A class of
  // pads is spared these requests, since a pad shows when its answer has not been sent.
  useTimeoutPoll(async () => {
    const { role, token = '' } = session.value
    if (role !== 'remote' || arcade.connection !== 'open') return
    if (!(await ask('/api/view', token, CHECK_EVERY_MS))) reconnections.value++
  }, CHECK_EVERY_MS)

  const isLost = ref(false)
  watch(
    () => !!session.value.token && arcade.connection !== 'open',
    (isDown, _, onCleanup) => {
      isLost.value = false
      const timer = isDown ? setTimeout(() => (isLost.value = true), LOST_AFTER_MS) : undefined
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )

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

  return { role: computed(() => session.value.role), problem, isJoining, isLost, join }
}

function whyNotJoined(reply: Failure | undefined): string {
  if (!reply) return t('phone.unreachable')
  return reply.refusal ? sentenceOf(reply.refusal, t) : reply.error.message
}

/** Undefined where no answer came in time. */
async function ask<Answer>(
  path: string,
  token: string,
  timeoutMs: number,
  request?: RequestInit,
): Promise<Answer | undefined> {
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), timeoutMs)
  try {
    const headers = { Authorization: `Bearer ${token}` }
    const response = await fetch(path, { ...request, headers, signal: timeout.signal })
    return (await response.json()) as Answer
  } catch {
    return undefined
  } finally {
    clearTimeout(timer)
  }
}
