import { ref, shallowRef, watch, type Ref } from 'vue'
import type { WiringDescription } from '../../src-main/protocol/cabinet'
import type { Wiring } from '../../src-main/protocol/wiring'
import { useArcade } from '../stores/arcade'
import { words } from '../words'

/** Far more than any wiring, and well inside a command's limit. */
const MAX_FILE_BYTES = 32 * 1024

export interface WiringDraft {
  /** Of the wiring in use. */
  description: Ref<WiringDescription | null>
  /** An edit that the host has refused. It is kept, so that two pins can be swapped in two steps. */
  refused: Ref<Wiring | null>
  fault: Ref<string | null>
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
  const fault = ref<string | null>(null)

  watch(revision, describe, { immediate: true })

  async function describe() {
    const reply = await arcade.send({ type: 'cabinet-describe' })
    if (!reply?.ok || !reply.applied) return
    description.value = reply.data as WiringDescription
    undo()
  }

  async function offer(wiring: string | Record<string, unknown>, draft: Wiring | null) {
    const reply = await arcade.send({ type: 'cabinet-wiring', wiring })
    if (!reply?.ok || reply.applied) return
    refused.value = draft
    fault.value = reply.reason
  }

  const choose = (wiring: string | Record<string, unknown>) => offer(wiring, null)

  function edit(wiring: Wiring) {
    const name = builtInNames().includes(wiring.name) ? words.cabinet.wiring.ownName : wiring.name
    return offer({ ...wiring, name }, wiring)
  }

  async function openFile(file: File) {
    const { tooLarge, notJson } = words.cabinet.wiring
    const isTooLarge = file.size > MAX_FILE_BYTES
    const contents = isTooLarge ? null : objectIn(await file.text())
    if (contents) await choose(contents)
    else fault.value = isTooLarge ? tooLarge(file.name) : notJson(file.name)
  }

  function undo() {
    refused.value = null
    fault.value = null
  }

  return { description, refused, fault, choose, edit, openFile, undo }
}

function objectIn(text: string): Record<string, unknown> | null {
  try {
    const parsed: unknown = JSON.parse(text)
    const isObject = parsed instanceof Object && !Array.isArray(parsed)
    return isObject ? (parsed as Record<string, unknown>) : null
  } catch {
    return null
  }
}

export function saveWiring(wiring: Wiring): void {
  const link = document.createElement('a')
  link.download = `${wiring.name}.json`
  link.href = `data:application/json,${encodeURIComponent(`${JSON.stringify(wiring, null, 2)}\n`)}`
  link.click()
}
