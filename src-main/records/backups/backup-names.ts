const AUTOMATIC = /^auto-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3}Z)(?:-(\d+))?\.db$/
const LATEST_KEPT = 3
const DAYS_KEPT = 5
/** An earlier date is that of a clock which was never set, and is the same at every start. */
export const FIRST_REAL_DAY = '2025-01-01'

export interface Backup {
  name: string
  /** ISO 8601, by the computer's clock, right or wrong. */
  time: string
  /** How often the clock had been found set back. It keeps the backups in the order of their making. */
  era: number
}

/** Windows allows no colon in a name. */
export function stampedName(kind: string, at = new Date(), era = 0): string {
  return `${kind}-${at.toISOString().replaceAll(':', '-')}${era > 0 ? `-${era}` : ''}.db`
}

/** The automatic backups among these files, the last made first. */
export function automaticAmong(names: string[]): Backup[] {
  return names
    .filter((name) => AUTOMATIC.test(name))
    .map((name) => ({
      name,
      time: name.replace(AUTOMATIC, '$1T$2:$3:$4'),
      era: Number(name.replace(AUTOMATIC, '$5')),
    }))
    .sort((a, b) => b.era - a.era || (a.time < b.time ? 1 : -1))
}

export function nextName(names: string[], now: Date): string {
  const [latest] = automaticAmong(names)
  const isSetBack = latest !== undefined && latest.time >= now.toISOString()
  return stampedName('auto', now, (latest?.era ?? 0) + Number(isSetBack))
}

/**
 * The backups to delete: all but the latest few, and the last one of each recent day of use. With a
 * clock that was never set, each start counts as a day, but pushes out no real one.
 */
export function outdatedAmong(names: string[]): string[] {
  const backups = automaticAmong(names)
  const dated = backups.filter(({ time }) => time >= FIRST_REAL_DAY)
  const undated = backups.filter(({ time }) => time < FIRST_REAL_DAY)
  const kept = [
    ...backups.slice(0, LATEST_KEPT),
    ...lastOfDays(dated, dateOf),
    ...lastOfDays(undated, (backup) => `${backup.era} ${dateOf(backup)}`),
  ]
  return backups.filter((backup) => !kept.includes(backup)).map(({ name }) => name)
}

const dateOf = ({ time }: Backup) => time.slice(0, 'YYYY-MM-DD'.length)

function lastOfDays(backups: Backup[], dayOf: (backup: Backup) => string): Backup[] {
  const days = backups.map(dayOf)
  return backups.filter((backup, at) => days.indexOf(dayOf(backup)) === at).slice(0, DAYS_KEPT)
}
