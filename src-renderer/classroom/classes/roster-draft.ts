import { computed, reactive, ref, shallowRef, watch, type Ref } from 'vue'
import {
  MAX_ROSTER_BYTES,
  type RosterChoices,
  type RosterPreview,
} from '../../../src-main/protocol/classes'
import { sentenceOf } from '../../../src-main/protocol/refusals'
import { askOrThrow, explain, ExplainedError } from '../../app/link/refusals'
import { upload } from '../../app/link/transfers'
import { t, type Sentence } from '../../ui/words'

interface RosterDraft {
  choices: RosterChoices
  preview: Ref<RosterPreview | null>
  problem: Readonly<Ref<string | undefined>>
  isReady: Readonly<Ref<boolean>>
  /** Gives the result, or null where it was refused. */
  confirm: () => Promise<RosterPreview | null>
}

/**
 * A class list being previewed before import. The host stores nothing yet, so the file is uploaded
 * again whenever a choice changes.
 */
export function useRosterDraft(list: Blob): RosterDraft {
  const choices = reactive<RosterChoices>({
    fileName: list instanceof File ? list.name : undefined,
  })
  const preview = shallowRef<RosterPreview | null>(null)
  const failure = shallowRef<Sentence>()
  const isImporting = ref(false)
  let latest = 0

  async function send(type: 'roster-preview' | 'roster-import'): Promise<RosterPreview | null> {
    const turn = ++latest
    try {
      if (list.size > MAX_ROSTER_BYTES)
        throw new ExplainedError(() =>
          sentenceOf({ code: 'too-large', values: { of: 'roster' } }, t),
        )
      const result = await askOrThrow({ type, upload: await upload(list), ...choices })
      if (turn === latest) [preview.value, failure.value] = [result, undefined]
      return result
    } catch (error) {
      if (turn === latest) failure.value = explain(error)
      return null
    }
  }

  async function confirm() {
    isImporting.value = true
    const result = await send('roster-import')
    isImporting.value = result !== null
    return result
  }

  // Answers to "who is this pupil?" refer to rows, which these choices may read differently.
  watch(
    () => [choices.className, choices.sheet, choices.columns],
    () => delete choices.answers,
    { flush: 'sync' },
  )
  watch(choices, () => send('roster-preview'), { immediate: true })

  const problem = computed(() => {
    const refusal = preview.value?.problem
    return failure.value?.() ?? (refusal ? sentenceOf(refusal, t) : undefined)
  })
  const isReady = computed(
    () =>
      preview.value?.problem === null && preview.value.questions.length === 0 && !isImporting.value,
  )
  return { choices, preview, problem, isReady, confirm }
}
