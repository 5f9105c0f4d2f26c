import { z } from 'zod'
import { command } from './command'
import type { Problem } from './refusals'

export interface RecordsView {
  /** `not-saving` lasts until the disk is mended, and `recovered` until it is dismissed. */
  problem: Problem | null
  /** Turns that wait in memory until they can be saved. */
  unsavedTurns: number
  /** Nothing that is stored can be read either. */
  isUnreadable: boolean
}

export const EXPORT_TABLES = ['turns', 'answers'] as const
export type ExportTable = (typeof EXPORT_TABLES)[number]
export const EXPORT_FORMATS = ['csv', 'json'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** In base64, a chunk and its command fit in 64 KiB. */
export const CHUNK_BYTES = 45_000
export const MAX_UPLOAD_BYTES = 250_000_000
export const UPLOAD_TOO_LARGE = `The file is over the limit of ${MAX_UPLOAD_BYTES / 1e6} MB.`

/** The reply to a command that offers a file. */
export interface Download {
  transferId: string
  fileName: string
}

/** Base64, or null after the last chunk. */
export interface DownloadChunk {
  bytes: string | null
}

export interface RecordsSummary {
  folder: string
  classes: number
  pupils: number
  turns: number
  /** ISO 8601. */
  lastBackupAt: string | null
}

const transferId = z.string().min(1).max(64)

export const transferCommands = [
  command('upload-begin', { size: z.int().min(0) }),
  command('upload-chunk', {
    transferId,
    offset: z.int().min(0),
    bytes: z.base64().max((CHUNK_BYTES / 3) * 4),
  }),
  command('download-chunk', { transferId }),
] as const

export const recordsCommands = [
  command('records-summary', {}),
  command('records-export', {
    table: z.enum(EXPORT_TABLES),
    format: z.enum(EXPORT_FORMATS).optional(),
  }),
  command('records-backup', {}),
  command('records-restore', { transferId }),
  command('records-dismiss', {}),
] as const

export type TransferCommand = z.infer<(typeof transferCommands)[number]>
export type RecordsCommand = z.infer<(typeof recordsCommands)[number]>

export interface RecordsReplies {
  'upload-begin': { transferId: string }
  'download-chunk': DownloadChunk
  'records-summary': RecordsSummary
  'records-export': Download
  'records-backup': Download
}
