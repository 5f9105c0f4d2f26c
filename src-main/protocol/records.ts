export interface RecordsView {
  problem: RecordsProblem | null
  /** Turns that wait in memory until they can be saved. */
  unsavedTurns: number
  /** Nothing that is stored can be read either. */
  isUnreadable: boolean
}

export interface RecordsProblem {
  /** `not-saving` lasts until the disk is mended, and `recovered` until it is dismissed. */
  code: 'not-saving' | 'recovered'
  message: string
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
