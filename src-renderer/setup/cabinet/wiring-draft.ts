import { shallowRef, watch, type Ref } from 'vue'
import {
  OWN_WIRING,
  type CabinetView,
  type WiringDescription,
} from '../../../src-main/protocol/cabinet'
import type { Button } from '../../../src-main/protocol/parts'
import type { Wiring } from '../../../src-main/protocol/wiring'
import { MAX_WIRING_KB, readWiringJson } from '../../../src-main/protocol/wiring-json'
import { refusalOf } from '../../app/link/refusals'
import { saveFile } from '../../app/link/transfers'
import { useArcade } from '../../app/stores/arcade'
import { t, type Sentence } from '../../ui/words'

export interface WiringDraft {
  /** The wiring in use, with its picture and parts list. */
  description: Ref<WiringDescription | null>
  /** An edit that the host has refused. It is kept, so that two pins can be swapped in two steps. */
  refused: Ref<Wiring | null>
  fault: Ref<Sentence | null>
  /** A change that would replace "My own", and waits for a yes. */
  asked: Ref<(() => unknown) | null>
  /** "My own" as it was before each edit, the latest last. */
  earlier: Ref<Wiring[]>
  choose: (name: string) => Promise<void>
  edit: (wiring: Wiring) => void
  findButton: (button: Button) => void
  /** Takes back the latest edit of "My own". */
  revert: () => Promise<void>
  openFile: (file: File) => Promise<void>
  undo: () => void
}

/** The wiring in use, fetched again whenever it changes, and the ways to change it. */
export function useWiringDraft(cabinet: () => CabinetView): WiringDraft {
  const arcade = useArcade()
  const description = shallowRef<WiringDescription | null>(null)
  const refused = shallowRef<Wiring | null>(null)
  const fault = shallowRef<Sentence | null>(null)

  const asked = shallowRef<(() => unknown) | null>(null)
  const earlier = shallowRef<Wiring[]>([])

  watch(() => cabinet().wiringRevision, describe, { immediate: true })

  async function describe() {
    const found = await arcade.ask({ type: 'cabinet-describe' })
    if (!found) return
    description.value = found
    undo()
  }

  /** Whether the host took it. */
  async function offer(wiring: string | Record<string, unknown>, draft: Wiring | null = null) {
    const refusal = refusalOf(await arcade.send({ type: 'cabinet-wiring', wiring }))
    if (!refusal) return true
    refused.value = draft
    fault.value = refusal
    return false
  }

  function askIf(isAtStake: boolean, change: () => unknown) {
    if (isAtStake && cabinet().wirings.includes(OWN_WIRING)) asked.value = change
    else change()
  }

  const isOwn = () => cabinet().wiring === OWN_WIRING

  async function choose(name: string) {
    earlier.value = []
    await offer(name)
  }

  function edit(wiring: Wiring) {
    const name = cabinet().wirings.includes(wiring.name) ? t('cabinet.wiring.ownName') : wiring.name
    const before = isOwn() ? description.value?.wiring : undefined
    // An edit of a refused one has been asked about already.
    askIf(!isOwn() && !refused.value, async () => {
      if ((await offer({ ...wiring, name }, wiring)) && before)
        earlier.value = [...earlier.value, before]
    })
  }

  function findButton(button: Button) {
    askIf(!isOwn(), () => arcade.send({ type: 'cabinet-find-button', button }))
  }

  async function revert() {
    const before = earlier.value.at(-1)
    earlier.value = earlier.value.slice(0, -1)
    if (before) await offer({ ...before })
  }

  async function openFile(file: File) {
    const json =
      file.size > MAX_WIRING_KB * 1024
        ? null
        : readWiringJson(new Uint8Array(await file.arrayBuffer()), t)
    undo()
    if (!json) fault.value = () => t('cabinet.wiring.tooLarge', { file: file.name })
    else if ('fault' in json)
      fault.value = () => t('cabinet.wiring.badFile', { file: file.name, fault: json.fault })
    else if (isObject(json.data)) askIf(true, offer.bind(null, json.data, null))
    else fault.value = () => t('cabinet.wiring.notJson', { file: file.name })
  }

  function undo() {
    refused.value = null
    fault.value = null
  }

  return {
    description,
    refused,
    fault,
    asked,
    earlier,
    choose,
    edit,
    findButton,
    revert,
    openFile,
    undo,
  }
}

function isObject(data: unknown): data is Record<string, unknown> {
  return data instanceof Object && !Array.isArray(data)
}

export function saveWiring(wiring: Wiring): void {
  saveFile(`${wiring.name}.json`, [JSON.stringify(wiring, null, 2), '\n'])
}
