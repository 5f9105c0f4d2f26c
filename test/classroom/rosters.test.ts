import { deflateRawSync } from 'node:zlib'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readRoster } from '../../src-main/classroom/rosters/read-roster'
import { decodeText } from '../../src-main/common/decode-text'
import { workbook } from '../support/workbook'

const read = (file, choices?) =>
  readRoster(typeof file === 'string' ? Buffer.from(file) : file, choices)

/** The names, or else the code of what stops the import. */
async function namesIn(file, choices?) {
  const { entries, problem, doubts } = await read(file, choices)
  return problem?.code ?? doubts[0]?.code ?? entries.map(({ name }) => name)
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
    ['a log-in under "name"', 'name\tlongName\tforeName\nHolmId\tHolm\tIda\nSaidOm\tSaid\tOmar'],
    ['Hungarian', 'Vezetéknév;Keresztnév;Osztály\nHolm;Ida;4a\nSaid;Omar;4a'],
    ['Turkish capitals', 'ADI SOYADI\nIda Holm\nOmar Said'],
    ['a count in the heading', '2 pupils;Mean\nIda Holm;3,5\nOmar Said;4'],
    ['a count below the names', 'Ida Holm\nOmar Said\n2 pupils'],
    [
      'a row for each parent',
      'Student number,Student ID,Name,Parent\n,k1,Ida Holm,A B\n,k1,Ida Holm,C D\n,k2,Omar Said,E F',
    ],
    ['leavers', 'Name,Date left\nIda Holm,\nEva Kern,3/4/2019\nOmar Said,2099-07-20'],
    ['one end date for all', 'Name,End date\nIda Holm,2019-07-20\nOmar Said,2019-07-20'],
    ['a type that is no role', 'Name,Type\nIda Holm,Day\nOmar Said,Boarder'],
    ['two blocks', 'No,Name,,No,Name\n1,Ida Holm,,2,Omar Said'],
    ['a second table', 'First,Last\nIda,Holm\n\nSurname,Forename\nSaid,Omar'],
    ['staff below', 'Ida Holm\nOmar Said\n\nTeachers\nEva Kern'],
    ['a language that looks like a prefix', 'First,Last,Language\nIda,Holm,de\nOmar,Said,'],
    ['a state that looks like a prefix', 'First,State,Last\nIda,LA,Holm\nOmar,DE,Said'],
    ['a log-in as a nickname', 'First,Last,Nickname\nIda,Holm,xX_ida_Xx\nOmar,Said,'],
    ['no leaving dates', 'Name,Exit date\nIda Holm,None\nOmar Said,keine'],
  ])('%s', async (_, text) => expect(await namesIn(text)).toEqual(TWO))

  test.each([
    [
      'Roepnaam;Tussenv.;Achternaam\nIda;van der;Holm\nOmar;;Said',
      ['Ida van der Holm', 'Omar Said'],
    ],
    ['First,X,Last\nIda,von,Holm\nOmar,,Said', ['Ida von Holm', 'Omar Said']],
    ['Élève\nDA HOLM Ida\nSAID Omar Ali', ['Ida DA HOLM', 'Omar Ali SAID']],
    ['Nombre\nMaría\nAidé\nCarlos', ['María', 'Aidé', 'Carlos']],
    ['Nome\nJoão\nInês', ['João', 'Inês']],
    ['First name,Remark\nIda,Glasses\nOmar,\nEva,', ['Ida', 'Omar', 'Eva']],
    ['First name,House\nIda,Oak\nOmar,Elm', ['Ida', 'Omar']],
    ['Name,\nIda,Absent\nOmar,\nEva,', ['Ida', 'Omar', 'Eva']],
    ['JJ Holm\nAJ Said', ['JJ Holm', 'AJ Said']],
    ['姓,名\n長谷川,みお\n欧阳,明', ['長谷川みお', '欧阳明']],
    ['Ida Holm\nOmar Schüler\nBlue Group\nEva Grade', ['Ida Holm', 'Omar Schüler', 'Eva Grade']],
  ])('%j has whole names in order', async (text, names) =>
    expect(await namesIn(text)).toEqual(names),
  )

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

describe('a doubt', () => {
  test.each([
    ['half-name', 'Surname,Kallnamn\nHolm,Ida\nSaid,Omar', { columns: { family: 1, given: 2 } }],
    ['name-order', 'Name,,Class\nHolm,Ida,4B\nSaid,Omar,4B', { columns: { family: 1, given: 2 } }],
    [
      'log-ins',
      'Name,Sippe,Vorname\nHolmId,Holm,Ida\nSaidOm,Said,Omar',
      { columns: { family: 2, given: 3 } },
    ],
    [
      'more-names',
      'Name,,Reserves\nIda Holm,,Eva Kern\nOmar Said,,Uwe Lang',
      { accept: ['more-names.0'] },
    ],
    ['first-row', 'Igama eligcwele\nIda Holm\nOmar Said', { edits: { 1: { isPupil: false } } }],
    [
      'unknown-role',
      'Name,Role\nIda Holm,Pupil\nOmar Said,Prefect',
      { edits: { 3: { isPupil: true } } },
    ],
    [
      'unknown-role',
      'Name,Role\nIda Holm,\nOmar Said,\nEva Kern,Nurse',
      { edits: { 4: { isPupil: false } } },
    ],
    ['leaving-date', 'Name,Date left\nIda Holm,\nOmar Said,next spring', { accept: 'all' }],
    [
      'leaving-date',
      'Name,End date\nIda Holm,2019-07-20\nOmar Said,2019-07-20\nEva Kern,2099-07-20',
      { edits: { 2: { isPupil: true }, 3: { isPupil: true }, 4: { isPupil: false } } },
    ],
    ['below-adults', 'Ida Holm\nTutors\nOmar Said', { edits: { 3: { isPupil: true } } }],
    [
      'below-adults',
      'Ida Holm\n\nParents\nEva Holm\n\nOmar Said',
      { edits: { 6: { isPupil: true } } },
    ],
    ['several-classes', 'Class 4A\nIda Holm\n\nClass 4B\nOmar Said', { accept: 'all' }],
    ['several-classes', 'Class 4A,,Class 4B\nName,,Name\nIda Holm,,Omar Said', { accept: 'all' }],
    ['shared-id', 'ID,Name\n7,Ida Holm\n7,Omar Said', { accept: 'all' }],
    [
      'repeated-name',
      'Name,Parent\nIda Holm,A B\nIda Holm,C D\nOmar Said,E F',
      { edits: { 3: { isPupil: false } } },
    ],
    ['not-pupils', 'Teacher ID,Name\nt1,Ida Holm\nt2,Omar Said', { accept: 'all' }],
  ])('%s is raised, and can be settled', async (code, text, choices) => {
    expect(await namesIn(text)).toBe(code)
    expect(await namesIn(text, choices)).toEqual(TWO)
  })

  const sheet = (...names) => [['Name'], ...names.map((name) => [name])]
  test.each([
    ['unread-sheet', { Info: sheet(...TWO), Lookups: sheet('Red House', 'Blue House') }],
    ['unread-sheet', { '4A': sheet('Ana', 'Ben', 'Cara'), '4B': sheet('Ben', 'Ana') }],
    ['on-earlier-sheet', { Oak: sheet(...TWO), Marks: sheet(...TWO, 'Eva Kern') }],
    [TWO, { Notas: sheet(...TWO), Oak: sheet(...TWO) }],
  ])('%s comes of the sheets %j', async (expected, sheets) =>
    expect(await namesIn(workbook(sheets))).toEqual(expected),
  )

  test('is raised by a column of family names of which half repeat', async () => {
    const families = ['Holm', 'Said', 'Kern', 'Lang', 'Roth', 'Berg', 'Ruiz']
    const rows = families.flatMap((family) => [`Ida,${family}`, `Omar,${family}`])
    expect(await namesIn(['First name,Fam.', ...rows].join('\n'))).toBe('half-name')
  })

  test('is raised by an empty column of given names', async () => {
    expect(await namesIn('First name,Last name\n,Holm\n,Said')).toBe('half-name')
  })

  test('is raised by a list of schools', async () => {
    expect(await namesIn('Name\nHolm Grundschule\nSaid Academy')).toBe('not-pupils')
  })

  test('is not raised by another column of names, which is only pointed out', async () => {
    const { doubts, columns } = await read('Name,Buddy\nIda Holm,Eva Kern\nOmar Said,Uwe Lang')
    expect([doubts, columns.map(({ looksLikeNames }) => looksLikeNames)]).toEqual([
      [],
      [false, true],
    ])
  })
})

test.each(['Holm Ida\nSaid Omar', 'First,Last\nHolm,Ida\nSaid,Omar', 'Ida, Holm\nOmar, Said'])(
  'the names of %j can be swapped',
  async (text) => expect(await namesIn(text, { swap: true })).toEqual(TWO),
)

describe('encodings', () => {
  test.each([
    ['utf-16le', 'Zoë Lang', '李明'],
    ['utf-16be', 'Zoë Lang', '李明'],
    ['utf-16', 'Zoë Lang', '李明'],
    ['windows-1252', 'Søren Ågård', 'Seán O’Hara'],
    ['windows-1254', 'Ayşe Yıldız', 'Çağla Öz'],
    ['windows-1251', 'Анна Орлова', 'Иван Петров'],
    ['gb18030', '李明', '王小华'],
    ['shift_jis', '長谷川美緒', '小林一'],
    ['euc-kr', '김민준', '이서연'],
    ['windows-1256', 'محمد علي', 'فاطمة حسن'],
  ])('%s', async (encoding, ...names) => {
    expect(await namesIn(iconv.encode(names.join('\r\n'), encoding))).toEqual(names)
  })

  test('announces a guess, which can be overruled', async () => {
    const file = iconv.encode('Björn Kühn', 'macintosh')
    expect((await read(file)).encoding).not.toBeNull()
    expect(await namesIn(file, { encoding: 'macintosh' })).toEqual(['Björn Kühn'])
  })

  test("chooses between code pages 1250 and 1252 by the system's language", () => {
    const bytes = iconv.encode('Nazwisko;Imię\nDąbek;Michał\nWójcik;Małgorzata', 'windows-1250')
    expect(decodeText(bytes, undefined, 'pl-PL').codePage).toBe('windows-1250')
    expect(decodeText(bytes, undefined, 'fr-FR').codePage).not.toBe('windows-1250')
  })

  test('finds a letter that is not ASCII far into a large file', async () => {
    const text = `Name,Notes\nIda Holm,${'x'.repeat(300_000)}\nZoë Lang,`
    expect(await namesIn(iconv.encode(text, 'windows-1252'))).toEqual(['Ida Holm', 'Zoë Lang'])
  })
})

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

function sharingOnePart(count) {
  const sheets = Array.from(
    { length: count },
    (_, n) => `<sheet name="S${n}" sheetId="${n + 1}" r:id="r0"/>`,
  )
  const xml = `<workbook xmlns:r="r"><sheets>${sheets.join('')}</sheets></workbook>`
  return workbook({ A: [['Ida Holm']] }, { 'xl/workbook.xml': xml })
}

test('a row number alone means the first sheet that is read', async () => {
  const file = workbook({ Notes: [['Autumn']], Oak: [['Name'], ['Ida Holm'], ['Omar Said']] })
  expect(await namesIn(file, { edits: { 3: { isPupil: false } } })).toEqual(['Ida Holm'])
})

test('each sheet that lists pupils is a class, and every other is accounted for', async () => {
  const file = workbook(
    {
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
      'Tutor group 3': [['Name'], ['Uwe Lang'], ['Pia Roth']],
      Old: [['Name'], ['Jon Berg']],
    },
    {},
    ['Old', 'Tutor group 3:3'],
  )
  expect((await read(file)).entries).toMatchObject([
    { name: 'Ida Holm', className: 'Oak' },
    { name: 'Omar Said', className: 'Elm' },
    { name: 'Uwe Lang', className: 'Tutor group 3' },
  ])
  expect((await read(file)).skipped.map(({ sheet, code }) => `${sheet} ${code}`)).toEqual([
    'Cover other-sheet',
    'Marks repeated-sheet',
    'Staff staff-sheet',
    'Tutor group 3 hidden',
    'Old hidden-sheet',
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
  ['garbled', 'UTF-8 that was saved twice', () => 'ZoÃ« Lang'],
  ['wrong-kind', 'a PDF', () => '%PDF-1.7'],
  ['wrong-kind', 'xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['wrong-kind', 'a picture', () => Buffer.from('89504e470d0a1a0a', 'hex')],
  ['wrong-kind', 'ods', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['wrong-kind', 'half a workbook', () => workbook({ A: [['Ida']] }).subarray(0, 200)],
  ['too-large', 'over 5 MB', () => Buffer.alloc(5 * 1024 * 1024 + 1, 'a')],
  ['too-large', '5,001 pupils', () => 'Ida Holm\n'.repeat(5001)],
  ['too-large', 'a workbook that swells', swellingZip],
  ['too-large', '2,000 sheets', () => sharingOnePart(2000)],
  ['wrong-kind', 'sheets that share a part', () => sharingOnePart(2)],
  ['too-large', 'a far cell', () => workbook({}, { 'a.xml': '<c r="XFD20000"><v>1</v></c>' })],
])('refuses as %s: %s', async (code, _, make) => expect(await namesIn(make())).toBe(code))
