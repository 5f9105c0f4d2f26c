export type Fault = 'damaged' | 'newer' | 'in-use' | 'disk' | 'no-sqlite' | 'other'

/** A foreseen failure of the records. Its message is for the user. */
export class RecordsError extends Error {
  readonly fault: Fault

  constructor(fault: Fault, message: string) {
    super(message)
    this.fault = fault
  }
}

const DAMAGED = /^SQLITE_(CORRUPT|NOTADB)/
const DISK = /^(SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY|PERM)|E[A-Z]+$)/

export function asRecordsError(error: unknown): RecordsError {
  if (error instanceof RecordsError) return error
  const { code = '', message = String(error) } = error as Partial<NodeJS.ErrnoException>
  if (DAMAGED.test(code)) return new RecordsError('damaged', message)
  // libsql gives no error code when it cannot open a file, so its message is matched.
  if (message.includes('Unable to open')) return new RecordsError('disk', 'cannot open the file')
  return new RecordsError(DISK.test(code) ? 'disk' : 'other', message)
}

export function newerVersion(what: string): RecordsError {
  return new RecordsError(
    'newer',
    `${what} comes from a newer version of Breadboard Arcade, and was left untouched. Update the app to use it.`,
  )
}
