import type { Feature, Outcome } from '../arcade/dispatch/feature'
import { CHUNK_BYTES, recordsCommands, type RecordsCommand } from '../protocol/records'
import { isRefusal, refusal, type Refusal } from '../protocol/refusals'
import { asRecordsError } from './database/faults'
import { exportText } from './export/export'
import type { Transfers } from './export/transfers'
import type { ConsoleRecords } from './open-records'

interface Parts {
  records: ConsoleRecords
  transfers: Transfers
  /** After a restore, the ids of those who are playing would mean other pupils. */
  whyNotRestore: () => Refusal | undefined
}

export function recordsFeature({
  records,
  transfers,
  whyNotRestore,
}: Parts): Feature<RecordsCommand> {
  async function restore(transferId: string): Promise<Outcome> {
    const refused = whyNotRestore()
    if (refused) return refused
    const backup = transfers.take(transferId)
    if (isRefusal(backup)) return refusal('not-restored', { cause: backup.reason })
    try {
      await records.restore(backup)
      return undefined
    } catch (error) {
      const { fault, message: cause } = asRecordsError(error)
      if (fault === 'newer') return refusal('newer-backup')
      return refusal(fault === 'damaged' || fault === 'garbled' ? 'bad-backup' : 'not-restored', {
        cause,
      })
    }
  }

  return {
    commands: recordsCommands,
    view: () => ({ records: records.view() }),
    changes: records.changes,
    async handle(command) {
      switch (command.type) {
        case 'records-summary':
          return { data: await records.summary() }
        case 'records-export': {
          const { table, format = 'csv' } = command
          const text = exportText(records, table, format)
          return { data: transfers.offer(fileName(table, format), text) }
        }
        case 'records-backup': {
          const chunks = inChunks(await records.readBackup())
          return { data: transfers.offer(fileName('backup', 'db'), chunks) }
        }
        case 'records-restore':
          return restore(command.transferId)
        case 'records-dismiss':
          await records.dismiss()
          return undefined
      }
    },
  }
}

function fileName(what: string, extension: string): string {
  return `arcade-${what}-${new Date().toISOString().slice(0, 10)}.${extension}`
}

function* inChunks(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES)
}
