import LISTS from './word-lists.json' with { type: 'json' }

type ListName = keyof typeof LISTS

/** Lower case, without accents, spaces or punctuation. */
export function plain(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** The words of a text, as `plain` spells them. Numbers are left out. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[^\p{L}\p{M}]+/u)
    .filter(Boolean)
    .map(plain)
}

/** The entries of a list in the JSON files beside this one, as `plain` spells them. */
export function entriesOf(list: string): string[] {
  return list.split(', ').map(plain)
}

const SETS = new Map(Object.entries(LISTS).map(([name, list]) => [name, new Set(entriesOf(list))]))

/** Any of the words for a pupil, as a regular expression over `plain` text. */
export const PUPIL_PATTERN = entriesOf(LISTS.pupil)
  .sort((a, b) => b.length - a.length)
  .join('|')

export function isListed(list: ListName, word: string): boolean {
  return SETS.get(list)?.has(plain(word)) ?? false
}

export function hasWord(list: ListName, text: string): boolean {
  return isListed(list, text) || wordsOf(text).some((word) => isListed(list, word))
}

/** True of "Staff" and "Teachers and aides", but not of "4B (Tutor group)". */
export function saysOnly(list: ListName, text: string): boolean {
  const words = wordsOf(text).filter((word) => !isListed('filler', word))
  return words.length > 0 && words.every((word) => isListed(list, word))
}
