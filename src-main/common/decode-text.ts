import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32']
/** With more code pages than these to choose from, short files are more often guessed wrong. */
const CODE_PAGES = {
  cp1251: 'windows-1251',
  cp1254: 'windows-1254',
  cp1256: 'windows-1256',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb18030: 'gb18030',
}
/** Code page 1250 is offered in place of 1252 for these languages. Beside 1252, it spoils French. */
const CENTRAL_EUROPEAN = /^(bs|cs|hr|hu|pl|ro|sk|sl|sq)\b/

/**
 * A file's text. `codePage` is null for Unicode, which needs no guess, and `chosen` overrules only a
 * guess. The detector is large, so import this module when it is needed.
 */
export function decodeText(
  bytes: Uint8Array,
  chosen?: string,
  locale = Intl.DateTimeFormat().resolvedOptions().locale,
): { text: string; codePage: string | null } {
  const latin = CENTRAL_EUROPEAN.test(locale) ? '1250' : '1252'
  const pages: Record<string, string> = { ...CODE_PAGES, [`cp${latin}`]: `windows-${latin}` }
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...Object.keys(pages)],
    noMatchEncoding: `cp${latin}`,
    maxBytes: Math.max(1, bytes.length),
    compatNames: false,
  })
  const guess = pages[encoding ?? '']
  const codePage = guess ? (chosen ?? guess) : null
  // iconv-lite lacks the name "utf-8-sig", and is the better judge of UTF-16's byte order.
  const unicode = encoding?.replace(/-(sig|le|be)$/, '') ?? 'utf-8'
  return { text: iconv.decode(bytes, codePage ?? unicode), codePage }
}
