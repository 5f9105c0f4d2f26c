import { analyse } from 'chardet'
import iconv from 'iconv-lite'
import { ENCODINGS, type Encoding } from '../../protocol/classes'

const SAMPLE_WORDS = 300
/** The confidence that chardet gives to bytes which are merely valid. */
const NO_EVIDENCE = 10

/** The spelling of a language, in lower case, and how much a word that fits it counts. */
const SPELLINGS: [RegExp, number][] = [
  [/^[a-zäöüßé]+$/, 1], // German
  [/^([a-zàâçéêëîïôùüœ]|è(?=[^aeiou])|(?<=[oe])û)+$/, 1], // French
  [/^([a-záéíóúü]|ñ(?=[aeiouáéíóú]))+$/, 1], // Spanish
  [/^([a-záâçéêíóôú]|ã(?=[oe])|õ(?=e))+$/, 1], // Portuguese
  [/^[a-z]+[àìòù]$/, 0.95], // Italian
  [/^([a-zåäöøé]|æ(?!$))+$/, 0.95], // Nordic
  [/^[a-ząćęłńóśźż]+$/, 0.9], // Polish
  [/^[a-záäčćďđéěíľňóôřšťúůýž]+$/, 0.85], // Czech, Slovak, Croatian
  [/^[a-záéíóöőúüű]+$/, 0.9], // Hungarian
  [/^[a-zăâîşţ]+$/, 0.9], // Romanian
  [/^([a-zçğıöşü]|i\u0307)+$/, 0.9], // Turkish
  [/^[a-zāąčēėęģīįķļņšūųžõ]+$/, 0.8], // Baltic
  [/^[a-záæðéíóöúýþ]+$/, 0.7], // Icelandic
  [/^\p{sc=Hangul}+$/u, 0.85],
  [/^(\p{sc=Cyrillic}{2,}|\p{sc=Greek}{2,})$/u, 0.82],
  [/^(\p{sc=Hebrew}{2,}|\p{sc=Arabic}{2,}|[\u3041-\u30ff\u4e00-\u9fff]+)$/u, 0.8],
  [/^\p{sc=Latin}+$/u, 0.4],
]

/**
 * Reads the words that are not ASCII in each encoding, and takes the one in which they are spelt
 * most like names. A class list is too short for chardet's statistics, which only settle ties.
 */
export function guessEncoding(bytes: Buffer): Encoding {
  // Bytes below 0x40 are never part of a letter, in any of these encodings.
  const words = bytes
    .toString('latin1')
    .split(/[^@-\xff]+/)
    .filter((word) => /[\x80-\xff]/.test(word))
  const sample = [...new Set(words)].slice(0, SAMPLE_WORDS).map((word) => word.slice(0, 60))
  const sampleBytes = Buffer.from(sample.join(' '), 'latin1')
  const scores = ENCODINGS.map((encoding) =>
    iconv
      .decode(sampleBytes, encoding)
      .split(' ')
      .reduce((sum, word) => sum + likeness(word), 0),
  )
  const top = Math.max(...scores)
  const best = ENCODINGS.filter((_, index) => scores[index] === top)
  const [first = 'windows-1252'] = best
  if (/\p{sc=Latin}/u.test(iconv.decode(sampleBytes, first))) return first
  const likeliest = analyse(sampleBytes)
    .filter(({ confidence }) => confidence > NO_EVIDENCE)
    .flatMap(({ name }) => best.filter((encoding) => encoding === name.toLowerCase()))
  return likeliest[0] ?? first
}

function likeness(word: string): number {
  const parts = word
    .replace(/^(\p{Lu})[’´]|’s$|^Ma?c(?=\p{Lu})|^[Nn][°º]$|^[–—•€“„«]|[”»]$/gu, '$1 ')
    .split(/[\s|@_]/)
    .filter((part) => /\P{ASCII}/u.test(part))
  return Math.min(1, ...parts.map(spelling))
}

function spelling(word: string): number {
  const isOddlyCased = /\p{Ll}\p{Lu}|\p{Lu}{2}(?!ß)\p{Ll}/u.test(word)
  if (isOddlyCased) return 0
  const lower = word.toLowerCase()
  return Math.max(0, ...SPELLINGS.map(([letters, weight]) => (letters.test(lower) ? weight : 0)))
}
