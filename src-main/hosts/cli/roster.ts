import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { InvalidArgumentError, Option, type Command } from 'commander'
import {
  COLUMN_ROLES,
  ENCODINGS,
  MAX_ROSTER_BYTES,
  type RosterChoices,
  type RosterPreview,
} from '../../protocol/classes'
import { MAX_NAME_LENGTH } from '../../protocol/play'
import { openStore, readStore } from '../../records/open-store'
import { EXIT_FAILURE, type Settings } from '../common/flags'
import { log } from '../common/log'
import { recordsIn } from '../common/records'

interface ImportSettings extends Settings, Pick<RosterChoices, 'sheet' | 'encoding' | 'columns'> {
  class?: string
  dryRun?: true
  json?: true
}

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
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
  const { dataDir, dryRun, json, sheet, encoding, columns } = settings
  let file: Buffer
  try {
    // One byte past the limit is enough to refuse it.
    file = await buffer(createReadStream(path, { end: MAX_ROSTER_BYTES }))
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    return `It cannot be read: ${FILE_FAULTS[code] ?? message}. Check the path.`
  }
  const choices = { fileName: basename(path), className: settings.class, sheet, encoding, columns }
  const store = await (dryRun ? readStore(recordsIn(dataDir)) : openStore(recordsIn(dataDir), log))
  const result = await store
    .call(dryRun ? 'previewRoster' : 'importRoster', file, choices)
    .finally(() => store.close())

  const { problem, questions } = result
  if (problem?.code === 'no-name-column')
    return `${problem.reason} To choose: --columns=name=1 or --columns=given=1,family=2.`
  if (problem) return problem.reason
  if (questions.length > 0) {
    const rows = questions
      .slice(0, 10)
      .map(({ name, row }) => `${name} (row ${row})`)
      .join(', ')
    return `It is not clear which of these are already here: ${rows}. Import it on the Teacher page, under Classes, which asks about each.`
  }
  if (result.encoding && !encoding)
    log(`Read as ${result.encoding}. If letters look wrong, give --encoding.`)
  console.log(json ? asJson(result) : report(result, dryRun))
}

function asJson({ pupils, skipped }: RosterPreview): string {
  return JSON.stringify({
    pupils: pupils.map(({ name }) => ({ name })),
    skipped: skipped.map(({ row, reason, sheet }) => ({ row, reason, sheet })),
  })
}

function report({ pupils, skipped }: RosterPreview, dryRun = false): string {
  const fresh = pupils.filter(({ isNew }) => isNew).length
  return [
    ...pupils.map(({ name, className }) => `${className}\t${name}`),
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
