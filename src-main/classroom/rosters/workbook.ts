import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { tidy } from './names'
import { MAX_COLUMNS, MAX_ROWS, RosterError } from './roster-error'

export interface Sheet {
  name: string
  rows: string[][]
  isHidden?: boolean
  /** From 1. A filter hides rows too. */
  hiddenRows?: Set<number>
}

const MAX_UNPACKED_BYTES = 20 * 1024 * 1024
const MAX_SHEETS = 200
const MAX_CELLS = 2_000_000
/** Deflate packs about 1,000 to 1 at most, so one step overshoots the limit by little. */
const STEP_BYTES = 4096

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('hex', 0, 4) === '504b0304'
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes)
    if (parts.has('content.xml')) throw new RosterError('wrong-kind', { of: 'openDocument' })
    if (parts.has('word/document.xml')) throw new RosterError('wrong-kind', { of: 'word' })
    if (!parts.has('xl/workbook.xml')) throw new RosterError('wrong-kind', { of: 'zip' })
    const hidden = findHidden(parts)
    const sheets = await readXlsxFile(repack(parts))
    return sheets.map(({ sheet, data }, index) => ({
      ...hidden[index],
      name: sheet,
      rows: data.map((cells) => cells.map(textOf)),
    }))
  } catch (error) {
    throw error instanceof RosterError
      ? error
      : new RosterError('wrong-kind', { of: 'damagedWorkbook' })
  }
}

/** What is hidden in each sheet, in the workbook's order. The reader does not say. */
function findHidden(parts: Map<string, Uint8Array[]>): Pick<Sheet, 'isHidden' | 'hiddenRows'>[] {
  const tagsIn = (part: string, tag: string): string[] =>
    Buffer.concat(parts.get(part) ?? [])
      .toString()
      .match(new RegExp(`<(\\w+:)?${tag}\\s[^<>]*>`, 'g')) ?? []
  const attribute = (tag: string, name: string) =>
    new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1]

  const sheets = tagsIn('xl/workbook.xml', 'sheet')
  if (sheets.length > MAX_SHEETS) throw new RosterError('too-large', { of: 'sheets' })
  const links = tagsIn('xl/_rels/workbook.xml.rels', 'Relationship')
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]))
  const paths = sheets.map(
    (sheet) => `xl/${targets.get(attribute(sheet, 'id'))?.replace(/^\/xl\//, '') ?? ''}`,
  )
  // Sheets that share a part would each be read in full, which the limit on cells does not count.
  if (new Set(paths).size < paths.length)
    throw new RosterError('wrong-kind', { of: 'damagedWorkbook' })

  return sheets.map((sheet, index) => ({
    isHidden: /hidden/i.test(attribute(sheet, 'state') ?? ''),
    hiddenRows: new Set(
      tagsIn(paths[index] ?? '', 'row')
        .filter((row) => /^(1|true)$/.test(attribute(row, 'hidden') ?? ''))
        .map((row) => Number(attribute(row, 'r'))),
    ),
  }))
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell)
  return typeof cell === 'string' ? tidy(cell) : ''
}

/** Counts what really comes out, since the sizes that a zip declares may be false. */
function unpack(bytes: Buffer): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>()
  let total = 0
  const zip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array[] = []
    parts.set(file.name, chunks)
    file.ondata = (error, chunk) => {
      if (error) throw error
      total += chunk.length
      chunks.push(chunk)
    }
    file.start()
  })
  zip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(new Uint8Array(bytes.subarray(at, at + STEP_BYTES)), at + STEP_BYTES >= bytes.length)
    if (total > MAX_UNPACKED_BYTES) throw new RosterError('too-large', { of: 'workbook' })
  }
  return parts
}

/** The reader fills the whole rectangle of a sheet, so empty cells go and far ones are refused. */
function repack(parts: Map<string, Uint8Array[]>): ArrayBuffer {
  let cells = 0
  const files = [...parts].map(([name, chunks]) => {
    const xml = Buffer.concat(chunks)
      .toString()
      .replace(/<(\w+:)?(c|dimension)\s[^<>]*\/>/g, '')
      .replace(/<(\w+:)?row\s[^<>]*(\/>|><\/(\w+:)?row>)/g, '')
    cells += areaOf(xml)
    if (cells > MAX_CELLS) throw new RosterError('too-large', { of: 'workbook' })
    return [name, strToU8(xml)] as const
  })
  return zipSync(Object.fromEntries(files), { level: 0 }).slice().buffer
}

function areaOf(xml: string): number {
  let [width, height] = [0, 0]
  for (const [, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = Buffer.from(letters).reduce((sum, letter) => sum * 26 + letter - 64, 0)
    width = Math.max(width, column)
    height = Math.max(height, Number(row))
  }
  if (height > MAX_ROWS) throw new RosterError('too-large', { of: 'rows' })
  if (width > MAX_COLUMNS) throw new RosterError('too-large', { of: 'workbook' })
  return width * height
}
