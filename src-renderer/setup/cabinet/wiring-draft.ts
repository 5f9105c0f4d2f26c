import { shallowRef, watch, type Ref } from 'vue'
import type { WiringDescription } from '../../../src-main/protocol/cabinet'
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
  choose: (wiring: string | Record<string, unknown>) => Promise<void>
  edit: (wiring: Wiring) => Promise<void>
  openFile: (file: File) => Promise<void>
  undo: () => void
}

/** The wiring in use, fetched again whenever `revision` changes, and the ways to change it. */
export function useWiringDraft(revision: () => number, builtInNames: () => string[]): WiringDraft {
  const arcade = useArcade()
  const description = shallowRef<WiringDescription | null>(null)
  const refused = shallowRef<Wiring | null>(null)
  const fault = shallowRef<Sentence | null>(null)

  watch(revision, describe, { immediate: true })

  async function describe() {
    const found = await arcade.ask({ type: 'cabinet-describe' })
    if (!found) return
    description.value = found
    undo()
  }

  async function offer(wiring: string | Record<string, unknown>, draft: Wiring | null) {
    const refusal = refusalOf(await arcade.send({ type: 'cabinet-wiring', wiring }))
    if (!refusal) return
    refused.value = draft
    fault.value = refusal
  }

  const choose = (wiring: string | Record<string, unknown>) => offer(wiring, null)

  function edit(wiring: Wiring) {
    const name = builtInNames().includes(wiring.name) ? t('cabinet.wiring.ownName') : wiring.name
    return offer({ ...wiring, name }, wiring)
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
    else if (isObject(json.data)) await choose(json.data)
    else fault.value = () => t('cabinet.wiring.notJson', { file: file.name })
  }

  function undo() {
    refused.value = null
    fault.value = null
  }

  return { description, refused, fault, choose, edit, openFile, undo }
}

function isObject(data: unknown): data is Record<string, unknown> {
  return data instanceof Object && !Array.isArray(data)
}

export function saveWiring(wiring: Wiring): void {
  saveFile(`${wiring.name}.json`, [JSON.stringify(wiring, null, 2), '\n'])
}
