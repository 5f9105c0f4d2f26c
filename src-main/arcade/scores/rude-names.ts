/** The word list is loaded on first use, so that it costs the start nothing. */
export async function isRude(text: string): Promise<boolean> {
  const { RegExpMatcher, englishDataset, englishRecommendedTransformers } =
    await import('obscenity')
  const matcher = new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  })
  // Letters spelt out one by one are read as a word. Whole words are not joined: "Ana Lee" is fine.
  const joined = text.replace(/(?<=(?:^|[^\p{L}])\p{L})[ ._-]+(?=\p{L}(?:$|[^\p{L}]))/gu, '')
  const hasMatch = (each: string) =>
    matcher
      .getAllMatches(each)
      .some(({ startIndex, endIndex }) => isWholeWord(each, startIndex, endIndex + 1))
  const split = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
  return [text, joined, split].some(
    (each) => IN_NO_NAME.test(each) || hasRudeWord(each) || hasMatch(each),
  )
}

/** No real name holds these, so they count inside a word too. */
const IN_NO_NAME = /fuck|nigg(er|a)|bitch|whore|faggot/i

/** What may come before and after a rude word's stem without making it another word. */
const PREFIX = /^(mother|bull|dip|dumb|horse|big)?$/i
const SUFFIX = /^(e?s|\p{L}?(ers?|ing|ed)|[tc]y|heads?|faces?|holes?|bags?|wit|hats?|wipes?)?$/iu

/** Many real names hold a rude word: Annalisa, Cumhur, Rakshit. */
function isWholeWord(text: string, start: number, end: number): boolean {
  const before = /[\p{L}\p{M}]*$/u.exec(text.slice(0, start))?.[0] ?? ''
  const after = /^[\p{L}\p{M}]*/u.exec(text.slice(end))?.[0] ?? ''
  return PREFIX.test(before) && SUFFIX.test(after)
}

/** Initials that suggest a rude word, which the word list knows only in its full spelling. */
const RUDE_INITIALS = new Set(
  'ARS ASS AZZ BUM CNT COC COK COX CUM DIC DIK DIX FAG FAP FCK FKU FUC FUK FUQ FUX HOE JAP JIZ KKK KUM KYS NGR NIG NOB NZI PIS POO SEX SHT STD TIT VAG WOG WOP WTF XXX'.split(
    ' ',
  ),
)

const ALSO_NAMES = ['COX', 'DIK', 'DIX', 'HOE', 'KUM']

/** Refused only as whole words: Nazia and Nigel are fine. */
const RUDE_WORDS = new Set(
  ['HITLER', 'NAZI', 'NAZIS', ...RUDE_INITIALS].filter((word) => !ALSO_NAMES.includes(word)),
)

function hasRudeWord(text: string): boolean {
  return text
    .toUpperCase()
    .split(/[^\p{L}\p{M}]+/u)
    .some((word) => RUDE_WORDS.has(word))
}

export async function areRudeInitials(initials: string): Promise<boolean> {
  return RUDE_INITIALS.has(initials) || isRude(initials)
}
