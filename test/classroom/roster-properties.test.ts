import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { readRoster } from '../../src-main/classroom/rosters/read-roster'
import { sweep } from '../support/slow'
import { workbook } from '../support/workbook'

const GIVEN = 'Ida, Omar, Zoë, Nia, Mary Jane, Jean-Luc, Łucja, Reg, May, Adi, Seán, Minh'.split(
  ', ',
)
const FAMILY =
  "Holm, Said, O'Neil, Page, Schüler, de la Cruz, Grade, Nguyễn, Child, Lang-Roth, Stand, Mean".split(
    ', ',
  )

/** Each gives a pupil's name cells. Headings come in known languages, in unknown ones, and not at all. */
const NAME_LAYOUTS = [
  ...[['Name'], ['Élève'], ['Ad Soyad'], ['Igama eligcwele'], ['Enw'], null].map((headings) => ({
    headings,
    cells: ({ given, family }) => [`${given} ${family}`],
  })),
  ...[['Student'], ['LastFirst'], null].map((headings) => ({
    headings,
    cells: ({ given, family }) => [`${family}, ${given}`],
  })),
  ...[
    ['First name', 'Last name'],
    ['Prenume', 'Nume'],
    ['Name', ''],
    ['Forename', 'Cyfenw'],
    null,
  ].map((headings) => ({
    headings,
    cells: ({ given, family }) => [given, family],
  })),
  ...[
    ['Name', 'Vorname'],
    ['Surname', 'Enw cyntaf'],
    ['Cyfenw', 'Enw'],
  ].map((headings) => ({
    headings,
    cells: ({ given, family }) => [family, given],
  })),
]
const OTHER_COLUMNS = {
  No: (index) => `${index + 1}`,
  Class: () => '4B',
  Email: (index) => `p${index}@school.example`,
  Role: () => 'Student',
  Mark: (index) => `${index % 7}`,
  Geboortedatum: (index) => `0${(index % 9) + 1}/03/2017`,
}
const columns = fc.subarray(Object.keys(OTHER_COLUMNS), { maxLength: 2 })

const lists = fc.record({
  pupils: fc
    .tuple(
      fc.shuffledSubarray(GIVEN, { minLength: 4 }),
      fc.shuffledSubarray(FAMILY, { minLength: FAMILY.length }),
    )
    .map(([givens, families]) =>
      givens.map((given, index) => ({ given, family: families[index] })),
    ),
  layout: fc.constantFrom(...NAME_LAYOUTS),
  before: columns,
  after: columns,
  title: fc.constantFrom([], [['Class 4B']], [['Register 2026'], []]),
  footer: fc.constantFrom([], [[], ['Total: 12']]),
  split: fc.constantFrom('none', 'beside', 'below', 'sheets'),
  format: fc.constantFrom(',', ';', '\t', 'utf-16', 'xlsx'),
})

function fileOf({ pupils, layout, before, after, title, footer, split, format }) {
  const others = (names, index) => names.map((name) => OTHER_COLUMNS[name](index))
  const rows = pupils.map((pupil, index) => [
    ...others(before, index),
    ...layout.cells(pupil),
    ...others(after, index),
  ])
  const header = layout.headings ? [[...before, ...layout.headings, ...after]] : []
  const half = Math.ceil(rows.length / 2)
  const [first, second] = [rows.slice(0, half), rows.slice(half)].map((part) => [
    ...header,
    ...part,
  ])
  const framed = (table) => [...title, ...table, ...footer]
  if (split === 'sheets') return workbook({ Oak: framed(first), Elm: framed(second) })
  const table = framed(
    {
      none: [...header, ...rows],
      beside: first.map((cells, index) => [...cells, '', ...(second[index] ?? [])]),
      below: [...first, [], ...second],
    }[split],
  )
  if (format === 'xlsx') return workbook({ Sheet1: table })
  const quoted = (cell) => (cell.includes(',') ? `"${cell}"` : cell)
  const text = table
    .map((cells) => cells.map(quoted).join(format === 'utf-16' ? '\t' : format))
    .join('\r\n')
  return iconv.encode(text, format === 'utf-16' ? format : 'utf-8')
}

test('each pupil of a list is imported whole or reported, and nobody else is imported', async () => {
  const outcomes = { read: 0, asked: 0 }
  await fc.assert(
    fc.asyncProperty(lists, async (list) => {
      const { entries, skipped, doubts, problem } = await readRoster(fileOf(list))
      const isAsked = problem !== null || doubts.length > 0
      outcomes[isAsked ? 'asked' : 'read'] += 1
      if (isAsked) return
      const names = list.pupils.map(({ given, family }) => `${given} ${family}`)
      const imported = entries.map(({ name }) => name)
      expect(names).toEqual(expect.arrayContaining(imported))
      expect([...imported, ...skipped.map(({ name }) => name)]).toEqual(
        expect.arrayContaining(names),
      )
    }),
    { seed: 1, numRuns: sweep({ sample: 300, whole: 1500 }) },
  )
  // Asking about every list would pass too.
  expect(outcomes.read).toBeGreaterThan(outcomes.asked * 0.75)
})
