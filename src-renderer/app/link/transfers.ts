import type { CommandOf } from '../../../src-main/protocol/link'
import { CHUNK_BYTES, MAX_UPLOAD_BYTES } from '../../../src-main/protocol/records'
import { t } from '../../ui/words'
import { askOrThrow, ExplainedError } from './refusals'

/** Sends a file in chunks. Returns the `transferId` by which a later command can use it. */
export async function upload(file: Blob): Promise<string> {
  const { size } = file
  if (size > MAX_UPLOAD_BYTES)
    throw new ExplainedError(() =>
      t('reasons.too-large', { of: null, megabytes: MAX_UPLOAD_BYTES / 1e6 }),
    )
  const { transferId } = await askOrThrow({ type: 'upload-begin', size })
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    const chunk = new Uint8Array(await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer())
    const bytes = btoa(Array.from(chunk, (byte) => String.fromCharCode(byte)).join(''))
    await askOrThrow({ type: 'upload-chunk', transferId, offset, bytes })
  }
  return transferId
}

/** Saves the file that the command offers, and gives its name. Rejects if a step is refused. */
export async function download(
  command: CommandOf<'records-export' | 'records-backup'>,
): Promise<string> {
  const { transferId, fileName } = await askOrThrow(command)
  const parts: Blob[] = []
  for (;;) {
    const { bytes } = await askOrThrow({ type: 'download-chunk', transferId })
    if (bytes === null) break
    parts.push(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]))
  }
  saveFile(fileName, parts)
  return fileName
}

/** The browser reads the file some time after the click, and does not say when it has finished. */
const URL_KEPT_MS = 60_000

/** Saves a file as a browser download. */
export function saveFile(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), URL_KEPT_MS)
}
