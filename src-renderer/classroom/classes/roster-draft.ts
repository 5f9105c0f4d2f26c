import { watchDebounced } from '@vueuse/core'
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
import type { OpenList } from './store'

const TYPING_PAUSE_MS = 250

interface RosterDraft {
  choices: RosterChoices
  preview: Ref<RosterPreview | null>
  problem: Readonly<Ref<string | undefined>>
  /** Nothing in the preview stands in the way of an import. */
  isReady: Readonly<Ref<boolean>>
  /** Resolves once the preview shows the present choices. */
  refresh: () => Promise<void>
  /** Gives the result, or null where it was refused. */
  confirm: () => Promise<RosterPreview | null>
}

/**
 * A class list being previewed before import. The host stores nothing yet, so the file is uploaded
 * again whenever a choice changes.
 */
export function useRosterDraft(list: OpenList): RosterDraft {
  const choices = reactive(list.choices)
  const preview = shallowRef<RosterPreview | null>(null)
  const failure = shallowRef<Sentence>()
  const isImporting = ref(false)
  let latest = { choices: '', done: Promise.resolve() }
  let requests = 0

  async function send(type: 'roster-preview' | 'roster-import'): Promise<RosterPreview | null> {
    const request = ++requests
    try {
      if (list.file.size > MAX_ROSTER_BYTES)
        throw new ExplainedError(() =>
          sentenceOf({ code: 'too-large', values: { of: 'roster' } }, t),
        )
      const result = await askOrThrow({ type, upload: await upload(list.file), ...choices })
      if (request === requests) [preview.value, failure.value] = [result, undefined]
      return result
    } catch (error) {
      if (request === requests) failure.value = explain(error)
      return null
    }
  }

  function refresh(): Promise<void> {
    const now = JSON.stringify(choices)
    if (now !== latest.choices)
      latest = { choices: now, done: send('roster-preview').then(() => undefined) }
    return latest.done
  }

  async function confirm() {
    isImporting.value = true
    const result = await send('roster-import')
    isImporting.value = result !== null
    return result
  }

  // What the teacher has said of the doubts was about another reading of the file.
  watch(
    [() => choices.sheet, () => choices.columns, () => choices.encoding],
    () => Object.assign(choices, { accept: undefined, answers: undefined }),
    { flush: 'sync' },
  )
  watch(
    () => choices.sheet,
    () => delete choices.edits,
    { flush: 'sync' },
  )
  watch([() => choices.className, () => choices.swap], () => delete choices.answers, {
    flush: 'sync',
  })
  watchDebounced(choices, refresh, { debounce: TYPING_PAUSE_MS })
  void refresh()

  const problem = computed(() => {
    const refusal = preview.value?.problem
    return failure.value?.() ?? (refusal ? sentenceOf(refusal, t) : undefined)
  })
  const isReady = computed(() => {
    const { problem, doubts = [], questions = [] } = preview.value ?? {}
    return problem === null && doubts.length + questions.length === 0 && !isImporting.value
  })
  return { choices, preview, problem, isReady, refresh, confirm }
}
