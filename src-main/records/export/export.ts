import type { ExportFormat, ExportTable } from '../../protocol/records'
import type { Store } from '../worker/operations'
import { csvHeading } from './export-page'

/** The whole file, a page at a time, oldest row first. */
export async function* exportText(
  store: Store,
  table: ExportTable,
  format: ExportFormat,
): AsyncGenerator<string> {
  const isCsv = format === 'csv'
  yield isCsv ? csvHeading(table) : '['
  let afterId = 0
  for (let page; (page = await store.call('exportPage', table, format, afterId));) {
    yield isCsv || afterId === 0 ? page.text : `,${page.text}`
    afterId = page.lastId
  }
  if (!isCsv) yield afterId === 0 ? ']\n' : '\n]\n'
}
