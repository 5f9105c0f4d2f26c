import { z } from 'zod'
import { CHUNK_BYTES, EXPORT_FORMATS, EXPORT_TABLES } from '../records'
import { command } from './command'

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
