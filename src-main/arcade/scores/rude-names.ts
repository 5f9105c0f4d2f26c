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
  return [text, joined].some(
    (each) => hasRudeWord(each) || matcher.hasMatch(each.replace(INNOCENT, ' ')),
  )
}

/** Real names that hold a rude word. */
const INNOCENT =
  /\b(?:analisa|analise|analia|analiese|annaliese|annalise|anusha|anushka|anush|ashit|assad|assia|assaf|cumberbatch|cummings|cummins|dickens|dickinson|dickson|dikshit|hancock|harshit|harshita|kshitij|penistone|shital|shitij|titus)\b/giu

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
