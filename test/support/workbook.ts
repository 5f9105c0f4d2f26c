import { strToU8, zipSync } from 'fflate'

/** An xlsx file. `hidden` lists sheets by name, and rows as "Sheet:3". `extra` adds or replaces parts. */
export function workbook(sheets: Record<string, string[][]>, extra = {}, hidden: string[] = []) {
  const names = Object.keys(sheets)
  const cell = (text, column, row) =>
    text &&
    `<c r="${String.fromCharCode(65 + column)}${row}" t="inlineStr"><is><t>${text}</t></is></c>`
  const rowOf = (name) => (cells, index) =>
    `<row r="${index + 1}"${hidden.includes(`${name}:${index + 1}`) ? ' hidden="1"' : ''}>${cells.map((text, column) => cell(text, column, index + 1)).join('')}</row>`
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/s${n}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/s${n}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowOf(name)).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...extra,
  }
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1 },
  )
}
