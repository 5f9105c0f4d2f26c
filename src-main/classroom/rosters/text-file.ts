import { decodeText } from '../../common/decode-text'
import { ENCODINGS, type Encoding } from '../../protocol/classes'
import { RosterError } from './roster-error'

const DOS_END_OF_FILE = '\x1a'

/** Kinds of file that cannot be read, known by their first bytes as Latin-1. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/s, 'oldOffice'],
  [/^%PDF/, 'pdf'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF|.{4}ftyp)/s, 'picture'],
  [/^\{\\rtf/, 'rtf'],
]

/** The text, with `\n` ending each line. `encoding` is null for Unicode, which needs no guess. */
export function readTextFile(
  bytes: Buffer,
  chosen?: Encoding,
): { text: string; encoding: Encoding | null } {
  const start = bytes.toString('latin1', 0, 16)
  const [, kind] = OTHER_KINDS.find(([signature]) => signature.test(start)) ?? []
  if (kind) throw new RosterError('wrong-kind', { of: kind })

  const decoded = decodeText(bytes, chosen)
  const text = decoded.text
    .replace(/\r\r?\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll(DOS_END_OF_FILE, '')
  if (/[^\P{Cc}\t\n\x7f-\x9f]/u.test(text)) throw new RosterError('wrong-kind', { of: 'binary' })
  if (/^\s*(<(\?xml|!doctype|html|table|meta)\b|[[{]\s*["{])/i.test(text))
    throw new RosterError('wrong-kind', { of: 'markup' })
  return { text, encoding: ENCODINGS.find((each) => each === decoded.codePage) ?? null }
}
