const NUMBERING =
  /^(?:[#(]?\d{1,4}(?:\s*[.):\]–-]+\s*|\s+)(?=[^\d\s])|[-–—*+>o]\s+|[•·◦▪●○■□☐✓‣\uf0b7]\s*|\[[ x]?\]\s*)/u
const EMAIL = /[<(]?[^\s<(@]+@[^\s@]+\.[^\s@]+/g
const DATE_OR_ID = /\s[(–-]?\s*(\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|\d{5,})\b.*$/
export const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i
const MAX_CELL_LENGTH = 300

/** One line, evenly spaced, without the invisible marks that copying picks up. */
export function tidy(cell: string): string {
  return cell
    .slice(0, MAX_CELL_LENGTH)
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
}

export function isNumbered(cell: string): boolean {
  return NUMBERING.test(cell)
}

/** Without the numbering before it, or an address, a birth date or an id after it. */
export function bareName(cell: string): string {
  return cell
    .replace(NUMBERING, '')
    .replace(EMAIL, '')
    .replace(DATE_OR_ID, '')
    .replace(/[\s,;–-]+$/, '')
    .replace(/^(n\/a|#n\/a|NULL)$|^N\/A$|^#N\/A$/, '')
    .trim()
}

export function couldBeName(text: string): boolean {
  return !/^[\d\s.,:/%#*?–—_-]*$|^[=+_~|–—\s-]+$|^```|^\d{4}-\d\d-\d\d/.test(text)
}

/** Stricter: for telling a column of names from the others when there is no header. */
export function looksLikeName(cell: string): boolean {
  return /^[\p{L}\p{M} ,.'’-]{2,}$/u.test(cell) && /[\p{Lu}\p{Lo}]/u.test(cell)
}

/** Two or more words, of which the first and the last have a capital and no digit. */
export function looksLikeFullName(cell: string): boolean {
  return looksLikeName(cell) && /^\p{Lu}.* \P{Ll}\S*$|^\p{Lo}[\p{Lo}\p{M} ]+$/u.test(cell)
}

/** As in "DUPONT Marie", where capitals mark the family name. Initials, as in "JJ Okocha", do not. */
export function hasCapitalsFirst(cell: string): boolean {
  return /^(?:[\p{Lu}'’-]+ )*[\p{Lu}'’-]{3,} (?:[\p{Lu}'’-]+ )*\p{Lu}\p{Ll}[^,]*$/u.test(cell)
}

export interface NameParts {
  given: string
  family: string
}

/** A name in one cell. `familyFirst`: its heading says so, with a comma or without. */
export function splitName(whole: string, familyFirst = false): NameParts {
  const pieces = whole.split(/\s*,\s*/)
  const suffixes = pieces.slice(1).filter((piece) => SUFFIX.test(piece))
  const [family = '', ...given] = pieces.filter((piece) => !suffixes.includes(piece))
  if (given.length > 0) return { given: given.join(' '), family: [family, ...suffixes].join(' ') }

  const words = whole.split(' ')
  if (familyFirst) {
    const capitals = words.findIndex((word) => word !== word.toUpperCase())
    const familyWords = capitals > 0 ? capitals : words.length === 2 ? 1 : 0
    if (familyWords > 0)
      return {
        given: words.slice(familyWords).join(' '),
        family: words.slice(0, familyWords).join(' '),
      }
  }
  return { given: words[0] ?? '', family: words.slice(1).join(' ') }
}

export function joinName({ given, family }: NameParts): string {
  const isEastAsian = (part: string) => /^[\p{sc=Han}\p{sc=Hangul}\p{scx=Hiragana}]+$/u.test(part)
  const isKatakana = /^\p{scx=Katakana}+$/u.test(given)
  if (isEastAsian(family) && (isEastAsian(given) || isKatakana)) return family + given
  return `${given} ${family}`.trim()
}
