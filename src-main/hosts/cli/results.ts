import { Option, type Command } from 'commander'
import {
  EXPORT_FORMATS,
  EXPORT_TABLES,
  type ExportFormat,
  type ExportTable,
} from '../../protocol/records'
import { asRecordsError, RecordsError } from '../../records/database/faults'
import { exportText } from '../../records/export/export'
import { mending, readStore } from '../../records/open-store'
import type { Settings } from '../common/flags'
import { log } from '../common/log'
import { recordsIn } from '../common/records'

interface ExportSettings extends Settings {
  format: ExportFormat
  table: ExportTable
}

export function addResults(program: Command): void {
  program
    .command('results')
    .description('export what has been played')
    .command('export')
    .description('print one row per finished turn')
    .addOption(
      new Option('--format <FORMAT>', 'of the output').choices(EXPORT_FORMATS).default('csv'),
    )
    .addOption(
      new Option('--table <TABLE>', 'what a row is').choices(EXPORT_TABLES).default('turns'),
    )
    .action(async (_, command: Command) => {
      const { dataDir, table, format } = command.optsWithGlobals<ExportSettings>()
      const store = await mending(recordsIn(dataDir), log, () => readStore(recordsIn(dataDir)))
      try {
        for await (const text of exportText(store, table, format)) if (!(await print(text))) break
      } catch (error) {
        const { fault, message } = asRecordsError(error)
        throw new RecordsError(fault, `The export is incomplete (${message}). Run "doctor".`)
      } finally {
        await store.close()
      }
    })
}

/** Waits for a slow reader, and says whether there still is one. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE') resolve(!error)
      else reject(error)
    })
  })
}
