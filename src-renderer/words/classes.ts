import type { ColumnRole, Encoding } from '../../src-main/protocol/classes'
import type { Level } from '../../src-main/protocol/maths'

const pupils = (count: number): string => `${count} ${count === 1 ? 'pupil' : 'pupils'}`

const levels: Record<Level, string> = {
  easy: 'Easy',
  classic: 'Classic',
  hard: 'Hard',
  expert: 'Expert',
}

const roles: Record<ColumnRole, string> = {
  name: 'Whole name',
  given: 'Given name',
  family: 'Family name',
  class: 'Class',
}

const encodings: Record<Encoding, string> = {
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European (Windows)',
  'iso-8859-2': 'Central European (ISO)',
  cp850: 'Western (DOS)',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic (Windows)',
  'koi8-r': 'Cyrillic (KOI8)',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  gb18030: 'Chinese (simplified)',
  big5: 'Chinese (traditional)',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
}

const roster = {
  title: 'Import a class list',
  paste: 'Paste the names here, one to a line, or drop a file',
  file: 'Choose a file',
  kinds: 'CSV, text or Excel. Only names and classes are kept, and they stay on this computer.',
  read: 'Read the names',
  reading: 'Reading…',
  className: 'Class name',
  found: (count: number, skipped = 0): string =>
    `Found ${pupils(count)}${skipped > 0 ? `; rows skipped: ${skipped}` : ''}`,
  addsTo: (name: string): string => `They will join ${name}. For a new class, type its name.`,
  known: 'already here',
  skipped: (count: number): string => `Rows skipped: ${count}`,
  row: (row: number, sheet?: string): string => `${sheet ? `${sheet}, row` : 'Row'} ${row}`,
  columns: 'Columns',
  column: (number: number): string => `Column ${number}`,
  roles,
  unused: 'Not kept',
  sheet: 'Sheet',
  everySheet: 'Every sheet with names',
  encoding: 'Do the letters look wrong?',
  encodings,
  who: (name: string, row: number): string => `Who is ${name} in row ${row}?`,
  choose: 'Choose…',
  someoneNew: 'A new pupil',
  candidate: (name: string, className: string, turns: number): string =>
    `${name} of ${className} (turns played: ${turns})`,
  confirm: 'Import',
}

export const classes = {
  class: 'Class',
  pupils,
  importList: 'Import a list',
  newClass: 'New class',
  noClasses: 'No classes yet',
  editClass: 'Rename or erase',
  editPupil: 'Rename, move or erase',
  addPupil: 'Add a pupil',
  noPupils: 'Nobody yet. Import a list, or add a pupil.',
  name: 'Name',
  save: 'Save',
  cancel: 'Cancel',
  erase: 'Erase',
  eraseTitle: 'Erase for good?',
  eraseWarning: (name: string): string =>
    `${name} will be erased with every turn and answer, from the automatic backups too. This cannot be undone.`,
  wholeClass: (name: string, count: number): string => `${name} and its ${pupils(count)}`,
  names: 'Names',
  levelsAndTime: 'Levels and time',
  levels,
  lessonLevel: "The lesson's level",
  levelOf: (name: string): string => `Level of ${name}`,
  extraOf: (name: string): string => `Extra time of ${name}`,
  extra: (seconds: number): string => (seconds === 0 ? 'No extra time' : `+ ${seconds} s`),
  roster,
}
