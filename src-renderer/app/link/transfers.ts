import type { Command } from '../../../src-main/protocol/commands'
import {
  CHUNK_BYTES,
  MAX_UPLOAD_BYTES,
  UPLOAD_TOO_LARGE,
  type Download,
  type DownloadChunk,
} from '../../../src-main/protocol/records'
import { t } from '../../ui/words'
import { useArcade } from '../stores/arcade'
import { saveFile } from './save-file'

/** The reply's data. Rejects with the reason where the command was not applied. */
export async function ask<Data>(command: Command): Promise<Data> {
  const reply = await useArcade().send(command)
  if (!reply) throw new Error(t('data.notConnected'))
  if (!reply.ok) throw new Error(reply.error.message)
  if (!reply.applied) throw new Error(reply.reason)
  return reply.data as Data
}

/** Gives the transfer's id, for the command that uses the file. Rejects with the reason. */
export async function upload(file: Blob): Promise<string> {
  const { size } = file
  if (size > MAX_UPLOAD_BYTES) throw new Error(UPLOAD_TOO_LARGE)
  const { transferId } = await ask<{ transferId: string }>({ type: 'upload-begin', size })
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    const chunk = new Uint8Array(await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer())
    const bytes = btoa(Array.from(chunk, (byte) => String.fromCharCode(byte)).join(''))
    await ask({ type: 'upload-chunk', transferId, offset, bytes })
  }
  return transferId
}

/** Saves the file that the command offers, and gives its name. Rejects with the reason. */
export async function download(command: Command): Promise<string> {
  const { transferId, fileName } = await ask<Download>(command)
  const parts: Blob[] = []
  for (;;) {
    const { bytes } = await ask<DownloadChunk>({ type: 'download-chunk', transferId })
    if (bytes === null) break
    parts.push(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]))
  }
  saveFile(fileName, parts)
  return fileName
}
