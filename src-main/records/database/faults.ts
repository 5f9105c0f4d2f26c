import { refusal, type Refusal } from '../../protocol/refusals'
import { english } from '../../protocol/words'

/** A `behind` database is sound, but has lost its latest changes. A `garbled` one has a value that is not JSON. */
export type Fault =
  'damaged' | 'behind' | 'garbled' | 'newer' | 'in-use' | 'disk' | 'no-sqlite' | 'other'

/** A foreseen failure of the records. Its message is for the user. */
export class RecordsError extends Error {
  readonly fault: Fault

  constructor(fault: Fault, message: string) {
    super(message)
    this.fault = fault
  }
}

const DAMAGED = /^SQLITE_(CORRUPT|NOTADB)/
/** The first that fits an error's code chooses the words for it. */
const DISK_CAUSES = Object.entries({
  full: /^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/,
  readOnly: /^(SQLITE_READONLY|EROFS)/,
  forbidden: /^(SQLITE_PERM|EACCES|EPERM)/,
  busy: /^(SQLITE_BUSY|EBUSY)/,
  // SQLite reports a quota, or a limit on a file's size, as it does a broken disk.
  failing: /^(SQLITE_IOERR|EIO$)/,
  closed: /^(SQLITE_CANTOPEN|E[A-Z]+$)/,
})

export function asRecordsError(error: unknown): RecordsError {
  if (error instanceof RecordsError) return error
  const { code = '', message = String(error) } = error as Partial<NodeJS.ErrnoException>
  if (DAMAGED.test(code)) return new RecordsError('damaged', message)
  if (/malformed JSON/.test(message) || (error instanceof SyntaxError && /JSON/.test(message)))
    return new RecordsError('garbled', 'a stored value is unreadable')
  // libsql gives no error code when it cannot open a file, so its message is matched.
  const known = message.includes('Unable to open') ? 'SQLITE_CANTOPEN' : code
  const [of] = DISK_CAUSES.find(([, codes]) => codes.test(known)) ?? []
  if (!of) return new RecordsError('other', message)
  return new RecordsError('disk', english('problems.phrases.disk', { of }))
}

/** Whether the database must be set aside, or checked against its backups. */
export function needsRecovery(error: unknown): boolean {
  return ['damaged', 'behind'].includes(asRecordsError(error).fault)
}

/** Makes a failure of the disk refuse its command in plain words. */
export function refuseForDisk(error: unknown): never {
  const cause = asRecordsError(error)
  if (cause.fault !== 'disk') throw error
  const refused: Refusal = refusal('not-saved', { cause: cause.message })
  throw Object.assign(new RecordsError('disk', cause.message), refused)
}

export function newerVersion(what: string): RecordsError {
  return new RecordsError(
    'newer',
    `${what} comes from a newer version of Breadboard Arcade, and was left untouched. Update the app to use it.`,
  )
}
