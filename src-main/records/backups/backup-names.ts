const AUTOMATIC = /^auto-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.db$/
const LATEST_KEPT = 3
const DAYS_KEPT = 5

/** Windows allows no colon in a name. */
export function stampedName(kind: string, at = new Date()): string {
  return `${kind}-${at.toISOString().replaceAll(':', '-')}.db`
}

export function timeOfBackup(name: string): string {
  return name.replace(AUTOMATIC, '$1T$2:$3:$4')
}

/** The automatic backups among these files, newest first. */
export function automaticAmong(names: string[]): string[] {
  return names
    .filter((name) => AUTOMATIC.test(name))
    .sort()
    .reverse()
}

/** The backups to delete: all but the latest few, and the last one of each recent day of use. */
export function outdatedAmong(names: string[]): string[] {
  const backups = automaticAmong(names)
  const dayOf = (name = '') => AUTOMATIC.exec(name)?.[1]
  const lastOfDays = backups.filter((name, index) => dayOf(name) !== dayOf(backups[index - 1]))
  const kept = [...backups.slice(0, LATEST_KEPT), ...lastOfDays.slice(0, DAYS_KEPT)]
  return backups.filter((name) => !kept.includes(name))
}
