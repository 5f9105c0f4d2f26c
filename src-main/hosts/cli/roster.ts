import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { InvalidArgumentError, Option, type Command } from 'commander'
import {
  COLUMN_ROLES,
  ENCODINGS,
  MAX_ROSTER_BYTES,
  type RosterChoices,
  type RosterDoubt,
  type RosterPreview,
} from '../../protocol/classes'
import { MAX_NAME_LENGTH } from '../../protocol/play'
import { openStore, readStore } from '../../records/open-store'
import { EXIT_FAILURE, type Settings } from '../common/flags'
import { log } from '../common/log'
import { recordsIn } from '../common/records'
import { readRoster } from '../common/roster-reader'

interface ImportSettings
  extends Settings, Pick<RosterChoices, 'sheet' | 'encoding' | 'columns' | 'swap'> {
  skip?: string[]
  keep?: string[]
  accept?: true
  class?: string
  dryRun?: true
  json?: true
}

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
}

const CHOOSE_COLUMNS = '--columns, as in --columns=given=2,family=1'
const CURES: Partial<Record<RosterDoubt['code'], string>> = {
  'half-name': CHOOSE_COLUMNS,
  'log-ins': CHOOSE_COLUMNS,
  'more-names': '--columns=name=N to import one column at a time',
  'name-order': CHOOSE_COLUMNS,
  'not-pupils': 'another file',
  'several-classes': '--class and --skip to import one class at a time',
  'unread-sheet': '--sheet and --columns to import it',
}

export function addRoster(program: Command): void {
  program
    .command('roster')
    .description('import class lists')
    .command('import')
    .description('import a class list')
    .argument('<FILE>', 'CSV, TSV, text or xlsx')
    .option('--class <NAME>', 'put everyone in this class (default: from the file)', className)
    .option('--dry-run', 'show who would be imported, and change nothing')
    .option('--json', 'print the pupils and the skipped rows as JSON')
    .option('--columns <ROLE=N,...>', 'which column holds what, as in given=2,family=1', columns)
    .option('--swap', 'the list has given and family names the other way round')
    .option('--skip <N,...>', 'leave these rows out', rows)
    .option('--keep <N,...>', 'import these rows, whatever they look like', rows)
    .option('--accept', 'import the list as it was read, in spite of any doubts')
    .option('--sheet <NAME>', 'read only this sheet of a workbook')
    .addOption(new Option('--encoding <NAME>', 'of a file that is not Unicode').choices(ENCODINGS))
    .action(async (path: string, _, command: Command) => {
      const refusal = await importFile(path, command.optsWithGlobals<ImportSettings>())
      if (refusal === undefined) return
      log(`${path} was not imported. ${refusal}`)
      process.exitCode = EXIT_FAILURE
    })
}

/** Gives the reason, where it is refused. */
async function importFile(path: string, settings: ImportSettings): Promise<string | undefined> {
  const { dataDir, dryRun, json } = settings
  let file: Buffer
  try {
    // One byte past the limit is enough to refuse it.
    file = await buffer(createReadStream(path, { end: MAX_ROSTER_BYTES }))
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    return `It cannot be read: ${FILE_FAULTS[code] ?? message}. Check the path.`
  }
  const choices = choicesOf(path, settings)
  const roster = await readRoster(file, choices)
  const keys = new Set([...roster.entries, ...roster.skipped].map(({ key }) => key))
  const unknownRow = Object.keys(choices.edits ?? {}).find((key) => !keys.has(key))
  if (unknownRow && !roster.problem)
    return `Row ${unknownRow} holds no name. Check the numbers after --skip and --keep.`
  const store = await (dryRun ? readStore(recordsIn(dataDir)) : openStore(recordsIn(dataDir), log))
  const result = await store
    .call(dryRun ? 'previewRoster' : 'importRoster', roster, choices)
    .finally(() => store.close())

  const { problem, doubts, questions } = result
  if (result.encoding && !settings.encoding)
    log(`Read as ${result.encoding}. If letters look wrong, give --encoding.`)
  if (problem?.code === 'no-name-column')
    return `${problem.reason} To choose: --columns=name=1 or --columns=given=1,family=2.`
  if (problem) return problem.reason
  if (doubts.length > 0) return doubts.map(withCure).join(' ')
  if (questions.length > 0) {
    const unclear = questions
      .slice(0, 10)
      .map(({ name, row }) => `${name} (row ${row})`)
      .join(', ')
    return `It is not clear which of these are already here: ${unclear}. Import it on the Teacher page, under Classes, which asks about each.`
  }
  for (const [index, { looksLikeNames }] of result.columns.entries()) {
    if (looksLikeNames)
      log(`Column ${index + 1} was not read, but looks like names. To read it, give --columns.`)
  }
  console.log(json ? asJson(result) : report(result, dryRun))
}

function choicesOf(path: string, settings: ImportSettings): RosterChoices {
  const { sheet, encoding, columns, swap, skip = [], keep = [] } = settings
  const edits = Object.fromEntries(
    [...skip, ...keep].map((row) => [row, { isPupil: keep.includes(row) }]),
  )
  const accept = settings.accept && 'all'
  return {
    fileName: basename(path),
    className: settings.class,
    sheet,
    encoding,
    columns,
    swap,
    edits,
    accept,
  }
}

/** A doubt, with the flags that settle it. */
function withCure({ code, reason, sheet, rowKeys }: RosterDoubt): string {
  const cure = CURES[code] ?? `--skip=N or --keep=N for each of ${rowKeys.join(',')}`
  const ofSheet = sheet === undefined ? '' : `In the sheet "${sheet}" (--sheet reads it alone): `
  return `${ofSheet}${reason} Give ${cure}, or --accept if it was read rightly.`
}

function asJson({ pupils, skipped }: RosterPreview): string {
  return JSON.stringify({
    pupils: pupils.map(({ name }) => ({ name })),
    skipped: skipped.map(({ row, reason, sheet }) => ({ row, reason, sheet })),
  })
}

function report({ pupils, skipped, missing }: RosterPreview, dryRun = false): string {
  const fresh = pupils.filter(({ isNew }) => isNew).length
  return [
    ...pupils.map(({ name, className }) => `${className}\t${name}`),
    ...pupils.flatMap(({ name, className, was }) =>
      was ? `Changed: ${was.name} of ${was.className} becomes ${name} of ${className}` : [],
    ),
    ...missing.map(({ name, className }) => `Not in the list, and kept: ${name} of ${className}`),
    ...skipped.map(
      ({ row, reason, sheet }) => `Skipped row ${row}${sheet ? ` of ${sheet}` : ''}: ${reason}`,
    ),
    `${dryRun ? 'Would import' : 'Imported'}: ${fresh} new, ${pupils.length - fresh} already here.`,
  ].join('\n')
}

function className(value: string): string {
  const name = value.replace(/\s+/g, ' ').trim()
  if (name !== '' && name.length <= MAX_NAME_LENGTH && !name.startsWith('--')) return name
  throw new InvalidArgumentError(`Give a name of 1 to ${MAX_NAME_LENGTH} characters.`)
}

function rows(value: string): string[] {
  const keys = value.split(',')
  if (keys.every((key) => /^[1-9]\d*(\.\d+)?$/.test(key))) return keys
  throw new InvalidArgumentError('Give row numbers from 1, as in 3,7.')
}

function columns(value: string): RosterChoices['columns'] {
  const pairs = value.split(',').map((pair) => {
    const [, name, number] = /^(\w+)=([1-9]\d*)$/.exec(pair.trim()) ?? []
    const role = COLUMN_ROLES.find((known) => known === name)
    if (role) return [role, Number(number)] as const
    throw new InvalidArgumentError(
      `Give ROLE=N, with N from 1. The roles: ${COLUMN_ROLES.join(', ')}.`,
    )
  })
  return Object.fromEntries(pairs)
}
