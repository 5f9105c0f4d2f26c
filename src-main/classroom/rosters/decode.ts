import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import type { Encoding } from '../../protocol/classes'
import { guessEncoding } from './guess-encoding'
import { RosterError } from './roster-error'

const DOS_END_OF_FILE = '\x1a'
const MARKS = { fffe0000: 'utf-32le', '0000feff': 'utf-32be', fffe: 'utf-16le', feff: 'utf-16be' }

/** Kinds of file that cannot be read, known by their first bytes as Latin-1. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/s, 'oldOffice'],
  [/^%PDF/, 'pdf'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF|.{4}ftyp)/s, 'picture'],
  [/^\{\\rtf/, 'rtf'],
]

/** The text, with `\n` ending each line. `encoding` is null for Unicode, which needs no guess. */
export function decode(
  bytes: Buffer,
  chosen?: Encoding,
): { text: string; encoding: Encoding | null } {
  const start = bytes.toString('latin1', 0, 16)
  const [, kind] = OTHER_KINDS.find(([signature]) => signature.test(start)) ?? []
  if (kind) throw new RosterError('wrong-kind', { of: kind })

  const unicode = wideUnicodeOf(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined)
  const decoded = unicode
    ? { text: iconv.decode(bytes, unicode), encoding: null }
    : decodeOld(bytes, chosen)
  const text = decoded.text
    .replace(/\r\r?\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll(DOS_END_OF_FILE, '')
  if (/[^\P{Cc}\t\n\x7f-\x9f]/u.test(text)) throw new RosterError('wrong-kind', { of: 'binary' })
  if (/^\s*(<(\?xml|!doctype|html|table|meta)\b|[[{]\s*["{])/i.test(text))
    throw new RosterError('wrong-kind', { of: 'markup' })
  return { text, encoding: decoded.encoding }
}

function wideUnicodeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4)
  const marked = Object.entries(MARKS).find(([mark]) => start.startsWith(mark))
  if (marked) return marked[1]
  // Without a mark, the zero halves of spaces, digits and line ends give UTF-16 away.
  const sample = bytes.subarray(0, 4096)
  const zeros = (parity: number) =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (bytes.length % 2 === 1 || Math.abs(even - odd) < sample.length / 20) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function decodeOld(bytes: Buffer, chosen?: Encoding): { text: string; encoding: Encoding } {
  // Two lists joined into one may be UTF-8 in part.
  const lines = bytes.toString('latin1').match(/[^\r\n]+[\r\n]*|[\r\n]+/g) ?? []
  const isMixed = lines.some(
    (line) => /[\xc3\xef]/.test(line) && /[a-z]{2}/.test(line) && isUtf8(latin1(line)),
  )
  const isOld = (line: string) => !isMixed || !isUtf8(latin1(line))
  const encoding = chosen ?? guessEncoding(latin1(lines.filter(isOld).join('')))
  if (!isMixed) return { text: iconv.decode(bytes, encoding), encoding }
  const texts = lines.map((line) => iconv.decode(latin1(line), isOld(line) ? encoding : 'utf-8'))
  return { text: texts.join(''), encoding }
}

function latin1(text: string): Buffer {
  return Buffer.from(text, 'latin1')
}

/** Mends "ZoÃ«": UTF-8 that a spreadsheet opened as Windows-1252 and saved again. */
export function undoDoubleEncoding(text: string): string {
  if (!/[Â-ï]\P{ASCII}/u.test(text)) return text
  const bytes = iconv.encode(text, 'windows-1252')
  const isReversible = iconv.decode(bytes, 'windows-1252') === text && isUtf8(bytes)
  const mended = bytes.toString()
  return isReversible && /^[\p{sc=Latin}\p{sc=Han}\p{P}\p{ASCII}]+$/u.test(mended) ? mended : text
}
