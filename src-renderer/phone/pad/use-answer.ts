import { useSessionStorage } from '@vueuse/core'
import { computed, watch, type Ref } from 'vue'
import { MAX_ANSWER, type PadTurn, type Verdict } from '../../../src-main/protocol/pads'
import type { Key } from '../../../src-main/protocol/parts'
import { useArcade } from '../../app/stores/arcade'
import { useFirstFrame } from '../../app/stores/stamps'

const MAX_DIGITS = String(MAX_ANSWER).length

export interface Answering {
  entry: Readonly<Ref<string>>
  /** Submitted, and the host has not replied. */
  isUnsent: Readonly<Ref<boolean>>
  missed: Readonly<Ref<Verdict[]>>
  press: (key: Key) => void
}

/**
 * The answer being typed. Digits stay on the pad until Enter, so that they show at once, and are
 * kept in session storage to survive a reload.
 */
export function useAnswer(turn: () => PadTurn): Answering {
  const arcade = useArcade()
  const blank = (questionId = '') => ({
    questionId,
    digits: '',
    isUnsent: false,
    afterMs: undefined as number | undefined,
  })
  const draft = useSessionStorage('arcade.pad-draft', blank())
  const mistakes = useSessionStorage('arcade.pad-slips', { matchId: '', missed: [] as Verdict[] })
  const firstFrame = useFirstFrame(() => turn().question?.id)
  const isCurrent = computed(() => draft.value.questionId === turn().question?.id)

  /** Safe to repeat: the host counts one answer for each question. */
  async function send() {
    const { questionId, digits, isUnsent, afterMs } = draft.value
    if (!isUnsent) return
    const reply = await arcade.send({
      type: 'pad-answer',
      questionId,
      answer: Number(digits),
      afterMs,
    })
    const isLost = !reply || (!reply.ok && reply.error.code === 'disconnected')
    if (!isLost && draft.value.questionId === questionId) draft.value.isUnsent = false
  }

  function press(key: Key) {
    const { question } = turn()
    if (!question) return
    if (!isCurrent.value) draft.value = blank(question.id)
    const { digits, isUnsent } = draft.value
    if (isUnsent) return
    if (key === 'enter') {
      const frame = firstFrame()
      if (frame?.id === question.id) draft.value.afterMs = arcade.inputPageMs() - frame.pageMs
      draft.value.isUnsent = digits !== ''
      void send()
    } else if (key === 'back') draft.value.digits = digits.slice(0, -1)
    else if (/^\d$/.test(key)) draft.value.digits = (digits + key).slice(0, MAX_DIGITS)
  }

  // Each new view retries an unsent answer. The status cannot be used for this: a socket that is
  // replaced after a sleep never reports being down.
  watch(
    () => arcade.view,
    () => isCurrent.value && send(),
    { immediate: true },
  )
  watch(
    turn,
    ({ matchId, last }) => {
      if (mistakes.value.matchId !== matchId) mistakes.value = { matchId, missed: [] }
      const { missed } = mistakes.value
      if (last && !last.right && !missed.some(({ text }) => text === last.text)) missed.push(last)
    },
    { immediate: true },
  )

  return {
    entry: computed(() => (isCurrent.value ? draft.value.digits : '')),
    isUnsent: computed(() => isCurrent.value && draft.value.isUnsent),
    missed: computed(() => mistakes.value.missed),
    press,
  }
}
