import type { Field } from './headings'
import { bareName, joinName, splitName, type NameParts } from './names'

/** A row's cell for a field. Blank where there is no such column. */
export type Cell = (field: Field) => string

/** A row's name, given name first. `swap` says that the list has the two the other way round. */
export function readName(cell: Cell, swap = false): string {
  const part: Cell = (field) => bareName(cell(field))
  const whole = part('name') || part('familyFirst')
  const halves = {
    given: part('given'),
    family: [cell('particle'), part('family'), part('secondFamily')].filter(Boolean).join(' '),
  }
  const isFromWhole = whole !== '' && !(halves.given && halves.family)
  const legal: NameParts = isFromWhole ? splitName(whole, !part('name')) : halves
  // A column of nicknames may hold log-ins.
  const given = /[\d_@]/.test(cell('preferredGiven')) ? '' : part('preferredGiven')
  const family = part('preferredFamily') || legal.family
  const isAsWritten = isFromWhole && part('name') !== '' && !whole.includes(',')
  if (isAsWritten && given === '' && family === legal.family) {
    return swap ? whole.replace(/^(.*) (\S+)$/, '$2 $1') : whole
  }
  // A preferred name may be the whole of it.
  if (family !== '' && given.endsWith(` ${family}`)) return given
  const parts = { given: given || legal.given, family }
  return joinName(swap ? { given: parts.family, family: parts.given } : parts)
}
