import { deflateRawSync } from 'node:zlib'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readRoster } from '../../src-main/classroom/rosters/read-roster'

const read = (file, choices?) =>
  readRoster(typeof file === 'string' ? Buffer.from(file) : file, choices)

async function namesIn(file, choices?) {
  const { entries, problem } = await read(file, choices)
  return problem?.code ?? entries.map(({ name }) => name)
}

const TWO = ['Ida Holm', 'Omar Said']

describe('shapes', () => {
  test.each([
    ['bullets', '• Ida Holm\r\n\r\n-  Omar\u00a0Said \r\n'],
    ['numbers under a title', 'Our maths set\n1) Ida Holm\n2. Said, Omar'],
    ['a title and a total', 'Class 5C\nIda Holm\nOmar Said\nTotal: 2'],
    ['family names first', 'Holm, Ida\nSaid, Omar'],
    ['family names first, under a header', 'Name\nHolm, Ida\nSaid, Omar'],
    ['a fence', '```csv\nFirst,Last\nIda,Holm\nOmar,Said\n```'],
    ['one line', 'Ida Holm, Omar Said'],
    ['addresses on one line', 'Ida Holm <ih@x.example>; Omar Said <os@x.example>'],
    ['birth dates after the names', 'Ida Holm 03/04/2017\nOmar Said (2017-05-06)'],
    ['no header', '7\tIda Holm\t5C\n8\tOmar Said\t5C'],
    ['a declared delimiter', 'sep=|\nSURNAME|forename\nHolm|Ida\nSaid|Omar'],
    ['commas inside semicolons', 'Pupil;Mark\nHolm, Ida;1,5\nSaid, Omar;2,0'],
    ['German', 'Liste;;\rName;Vorname;Lehrer\rHolm;Ida;Kern\rSaid;Omar;Kern'],
    ['French', "Nom de l'élève;Prénom;Nom du responsable\nHolm;Ida;Roy\nSaid;Omar;Roy"],
    ['Spanish', 'Apellidos,Nombre,Nombre del tutor\nHolm,Ida,Gil\nSaid,Omar,Gil'],
    [
      'adults beside',
      'Teacher Name,Parent First Name,Student Name\nA B,C,Ida Holm\nA B,D,Omar Said',
    ],
    ['ids under "Student"', 'Student,Name\n1001,Ida Holm\n1002,Omar Said'],
    ['preferred names', 'Legal First Name,Last Name,Preferred Name\nIdalia,Holm,Ida\nOmar,Said,'],
    ['a whole name beside a half', 'Name,First name\nIda Holm,Ida\nOmar Said,Omar'],
    ['pages', 'First,Last,Mark\nIda,Holm,3\nPage 1 of 2\nFirst,Last,Mark\nOmar,Said,4\nTotal,,7'],
    ['a total beside the names', 'No,Name\n1,Ida Holm\n2,Omar Said\nTotal,2'],
    [
      'others',
      'Name,Role,Status\nIda Holm,Student,active\nA B,Guardian,\nC D,Student,Inactive\nTest Student,,\nOmar Said,Student,',
    ],
    ['one pupil twice', 'ID,Name\n71,Ida Holm\n71,Ida Holm\n72,Omar Said'],
  ])('%s', async (_, text) => expect(await namesIn(text)).toEqual(TWO))

  test('two family names', async () => {
    const text = 'Primer apellido;Segundo apellido;Nombre\nRuiz;Peña;Inés'
    expect(await namesIn(text)).toEqual(['Inés Ruiz Peña'])
  })

  test('names stay as they are', async () => {
    const names = [
      '<b>x</b>',
      '=1+1',
      "O'Neil",
      '李明',
      'Zoë',
      '@sum',
      'Tom Page',
      'Pupil 7',
      'Zoë',
    ]
    expect(await namesIn(names.join('\n'))).toEqual(names)
    expect(await namesIn(['Name', ...names].join('\n'))).toEqual(names)
  })

  test('asks for columns that it cannot tell apart', async () => {
    const text = 'Holm\tIda\nSaid\tOmar'
    expect(await namesIn(text)).toBe('no-name-column')
    expect(await namesIn(text, { columns: { family: 1, given: 2 } })).toEqual(TWO)
  })

  test('given names that are also headings', async () => {
    const names = ['Nia', 'Tom', 'Adi', 'Reg']
    expect(await namesIn(names.join('\n'))).toEqual(names)
  })

  test('a password column cannot be chosen', async () => {
    const roster = await read('Name,Password\nIda Holm,Sunshine', { columns: { name: 2 } })
    expect(JSON.stringify(roster)).not.toContain('Sunshine')
  })

  test('numbers skipped rows as an editor does', async () => {
    const { skipped } = await read('Our list\n\nName,Role\nIda Holm,\nEva Kern,teacher')
    expect(skipped.map(({ row }) => row)).toEqual([1, 5])
  })
})

describe('encodings', () => {
  test.each([
    ['utf-16le', 'Zoë Lang', '李明'],
    ['utf-16be', 'Zoë Lang', '李明'],
    ['utf-16', 'Zoë Lang', '李明'],
    ['windows-1252', 'Søren Ågård', 'Seán O’Hara'],
    ['macintosh', 'Björn Kühn', 'María Núñez'],
    ['cp850', 'Björn Kühn', 'Renée Bär'],
    ['windows-1250', 'Michał Dąbek', 'Jiří Černý'],
    ['iso-8859-2', 'Jaś Dąbek', 'Miloš Žák'],
    ['windows-1254', 'Ayşe Yıldız', 'Çağla Öz'],
    ['windows-1251', 'Анна Орлова', 'Иван Петров'],
    ['gb18030', '李明', '王小华'],
  ])('%s', async (encoding, ...names) => {
    expect(await namesIn(iconv.encode(names.join('\r\n'), encoding))).toEqual(names)
  })

  test('mends UTF-8 that was saved twice', async () => {
    expect(await namesIn('ZoÃ« Lang')).toEqual(['Zoë Lang'])
  })
})

function workbook(sheets: Record<string, string[][]>, extra = {}) {
  const names = Object.keys(sheets)
  const cell = (text, column, row) =>
    `<c r="${'ABC'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((text, column) => cell(text, column, index + 1)).join('')}</row>`
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/s${n}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/s${n}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...extra,
  }
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1 },
  )
}

/** One entry, which claims to unpack to nothing. */
function swellingZip() {
  const packed = deflateRawSync(Buffer.alloc(22e6), { level: 1 })
  const header = Buffer.alloc(30)
  header.write('PK\x03\x04')
  header.writeUInt16LE(8, 8)
  header.writeUInt32LE(packed.length, 18)
  header.writeUInt16LE('a.xml'.length, 26)
  return Buffer.concat([header, Buffer.from('a.xml'), packed])
}

test('each sheet that lists pupils is a class', async () => {
  const file = workbook({
    Cover: [['Autumn term']],
    Oak: [['Name'], ['Ida Holm']],
    Elm: [
      ['Surname', 'Forename'],
      ['Said', 'Omar'],
    ],
    Marks: [
      ['Name', 'Score'],
      ['Ida Holm', '3'],
    ],
    Staff: [['Name'], ['Eva Kern']],
  })
  expect((await read(file)).entries).toMatchObject([
    { name: 'Ida Holm', className: 'Oak' },
    { name: 'Omar Said', className: 'Elm' },
  ])
  expect(await namesIn(file, { sheet: 'Elm' })).toEqual(['Omar Said'])
})

test.each([
  ['empty', 'nothing', () => ' \n'],
  ['no-pupils', 'a header alone', () => 'First name,Last name'],
  ['no-name-column', 'logins', () => 'Username\niholm\nosaid'],
  ['no-name-column', 'addresses', () => 'ih@x.example\nos@x.example'],
  ['broken-quote', 'an open quote', () => 'Name,ID\n"Ida Holm,1\nOmar Said,2'],
  ['garbled', 'a lost letter', () => 'Zo\ufffd Lang'],
  ['wrong-kind', 'a PDF', () => '%PDF-1.7'],
  ['wrong-kind', 'xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['wrong-kind', 'a picture', () => Buffer.from('89504e470d0a1a0a', 'hex')],
  ['wrong-kind', 'ods', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['wrong-kind', 'half a workbook', () => workbook({ A: [['Ida']] }).subarray(0, 200)],
  ['too-large', 'over 5 MB', () => Buffer.alloc(5 * 1024 * 1024 + 1, 'a')],
  ['too-large', '5,001 pupils', () => 'Ida Holm\n'.repeat(5001)],
  ['too-large', 'a workbook that swells', swellingZip],
  ['too-large', 'a far cell', () => workbook({}, { 'a.xml': '<c r="XFD20000"><v>1</v></c>' })],
])('refuses as %s: %s', async (code, _, make) => expect(await namesIn(make())).toBe(code))
